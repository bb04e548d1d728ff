#include "support/mazes.hpp"

namespace ratrun {
namespace {

using Routes = std::vector<std::vector<Point>>;

// NOLINTNEXTLINE(misc-no-recursion): the textbook form is the point of this oracle.
void extend(const Maze& maze, std::vector<Point>& route, Routes& found) {
    if (is_goal(maze, route.back())) {
        found.push_back(route);
        return;
    }
    for (const Point step : steps_in_order) {
        const Point next = route.back() + step;
        if (maze.grid.is_wall(next) || std::ranges::count(route, next) > 0) continue;
        route.push_back(next);
        extend(maze, route, found);
        route.pop_back();
    }
}

Routes brute_force(const Maze& maze) {
    Routes found;
    std::vector<Point> route{maze.start};
    extend(maze, route, found);
    return found;
}

Routes listing(const Maze& maze, const ListOptions& options = {}, std::size_t most = SIZE_MAX) {
    Routes found;
    list_routes(
        maze,
        [&](std::span<const Point> route) {
            found.emplace_back(route.begin(), route.end());
            return found.size() < most;
        },
        options);
    return found;
}

/// Small grids, and larger mazes whose corridors and blocks can be reduced.
Maze sample(unsigned seed) {
    if (seed % 4 != 0) return random_maze(seed, 5, seed % 3 == 0 ? 3 : 1);
    Maze maze = generate({.width = 6, .height = 5, .seed = seed, .loops = 5.0 * (seed % 9)});
    if (seed % 3 == 0) maze.set({5, 7}, Tile::goal);
    if (seed % 5 == 0) maze.set({7, 3}, Tile::start);
    return maze;
}

TEST(Routes, TheCheeseMazeHasSixInTextbookOrder) {
    std::vector<std::size_t> steps;
    for (const auto& route : listing(maze_of(cheese_maze))) steps.push_back(route.size() - 1);
    EXPECT_THAT(steps, testing::ElementsAre(8, 10, 8, 8, 10, 6));
}

TEST(Routes, ListingEqualsBruteForce) {
    for (unsigned seed = 0; seed < 300; ++seed) {
        const Maze maze = sample(seed);
        const Routes expected = brute_force(maze);
        ASSERT_EQ(listing(maze), expected) << text_of(maze);
    }
}

TEST(Routes, ALongCorridorNeedsNoRecursion) {
    const Maze maze = generate({.width = 1, .height = 16000});
    const Routes routes = listing(maze);
    ASSERT_EQ(routes.size(), 1);
    EXPECT_EQ(routes[0].size(), 31999);
}

TEST(Routes, PruningChangesOnlyTheWork) {
    for (unsigned seed = 0; seed < 120; ++seed) {
        const Maze maze = sample(seed);
        const Routes expected = brute_force(maze);
        std::set<std::vector<int>> beginnings;
        for (const auto& route : expected) {
            std::vector<int> beginning;
            for (const Point p : route) {
                beginning.push_back(p.y * 100 + p.x);
                beginnings.insert(beginning);
            }
        }
        std::size_t advances = 0;
        const Observer observer = [&](const Event& event) {
            advances += event.kind == EventKind::advance;
        };
        ASSERT_EQ(listing(maze, {.observer = observer}), expected) << text_of(maze);
        ASSERT_EQ(advances, std::max<std::size_t>(beginnings.size(), 1))
            << "a hopeless branch was entered";
        ASSERT_EQ(listing(maze, {.prune = false}), expected) << text_of(maze);
    }
}

TEST(Routes, ASideRoomIsNeverEntered) {
    Maze maze{Grid(40, 42), {0, 0}, {{39, 0}}};
    for (int x = 0; x < 40; ++x) maze.grid.set_wall({x, 1}, x != 5);
    EXPECT_EQ(listing(maze).size(), 1);
    EXPECT_EQ(count_routes(maze).routes, "1");
}

TEST(Routes, LargeGraphsAreListedInOrderWithoutStalling) {
    const Maze maze{Grid(30, 30), {14, 14}, {{15, 16}}};
    const Routes routes = listing(maze, {}, 200);
    ASSERT_EQ(routes.size(), 200);
    const auto moves = [](const std::vector<Point>& route) {
        std::vector<std::ptrdiff_t> ways;
        for (std::size_t i = 1; i < route.size(); ++i)
            ways.push_back(std::ranges::find(steps_in_order, route[i] - route[i - 1]) -
                           steps_in_order.begin());
        return ways;
    };
    for (std::size_t i = 1; i < routes.size(); ++i) {
        ASSERT_TRUE(is_route(maze, routes[i]));
        ASSERT_LT(moves(routes[i - 1]), moves(routes[i]));
    }
}

TEST(Routes, RankingIsBruteForceSortedByLength) {
    for (unsigned seed = 0; seed < 200; ++seed) {
        const Maze maze = sample(seed);
        const Routes ranked = listing(maze, {RouteOrder::length});
        ASSERT_TRUE(std::ranges::is_sorted(ranked, {}, &std::vector<Point>::size)) << text_of(maze);
        const auto as_set = [](const Routes& routes) {
            std::multiset<std::u16string> set;
            for (const auto& route : routes) {
                std::u16string tiles;
                for (const Point p : route) tiles += static_cast<char16_t>(p.y * 100 + p.x);
                set.insert(tiles);
            }
            return set;
        };
        ASSERT_TRUE(as_set(ranked) == as_set(brute_force(maze))) << text_of(maze);
    }
}

std::map<std::size_t, std::string> lengths_counted(const Maze& maze) {
    std::map<std::size_t, std::string> lengths;
    for (const auto& [steps, routes] : count_routes(maze, {.by_length = true}).by_length)
        lengths[steps] = routes;
    return lengths;
}

TEST(Count, EqualsBruteForceInAllAndByLength) {
    for (unsigned seed = 0; seed < 500; ++seed) {
        const Maze maze = seed % 7 == 0 ? random_maze(seed, 6, 9) : sample(seed);
        const Routes routes = brute_force(maze);
        std::map<std::size_t, int> tally;
        for (const auto& route : routes) ++tally[route.size() - 1];
        std::map<std::size_t, std::string> expected;
        for (const auto& [steps, number] : tally) expected[steps] = std::to_string(number);
        ASSERT_EQ(count_routes(maze).routes, std::to_string(routes.size())) << text_of(maze);
        ASSERT_EQ(lengths_counted(maze), expected) << text_of(maze);
    }
}

TEST(Count, MatchesKnownValuesBeyondOneWord) {
    // OEIS A007764; wide enough for several buckets and threads.
    EXPECT_EQ(count_routes(Maze{Grid(12, 12), {0, 0}, {{11, 11}}}).routes,
              "182413291514248049241470885236");
    // A ladder of n rungs has 2^(n-1) routes between opposite corners.
    EXPECT_EQ(count_routes(Maze{Grid(129, 2), {0, 0}, {{128, 1}}}).routes,
              "340282366920938463463374607431768211456");
    // The shortest routes over an open 10x10 grid number 18 choose 9.
    EXPECT_EQ(lengths_counted({Grid(10, 10), {0, 0}, {{9, 9}}}).at(18), "48620");
}

TEST(Count, IsTheSameFromEitherEnd) {
    for (unsigned seed = 0; seed < 5; ++seed) {
        const Maze maze = generate({.width = 25, .height = 25, .seed = seed, .loops = 12});
        EXPECT_EQ(lengths_counted(maze), lengths_counted({maze.grid, maze.goals[0], {maze.start}}));
    }
}

TEST(Count, RefusesWhatIsTooWideAndCanBeStopped) {
    const Maze maze{Grid(16, 16), {0, 0}, {{15, 15}}};
    EXPECT_THAT(error_of([&] { (void)count_routes(maze, {.memory = 2 << 20}); }),
                testing::HasSubstr("too wide to count its routes in 2 MiB"));
    EXPECT_THAT(error_of([] { (void)count_routes(Maze{Grid(60, 60), {0, 0}, {{59, 59}}}); }),
                testing::HasSubstr("too wide"));
    std::stop_source stop;
    const Control control{stop.get_token(), [&](double done) {
                              if (done > 0.002) stop.request_stop();
                          }};
    EXPECT_THROW((void)count_routes(maze, {.control = control}), Stopped);
}

}  // namespace
}  // namespace ratrun
