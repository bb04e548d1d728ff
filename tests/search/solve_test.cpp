#include "support/mazes.hpp"

namespace ratrun {
namespace {

using testing::HasSubstr;

const std::vector<std::string> shortest_solvers{"auto", "astar",         "dijkstra",
                                                "bfs",  "bidirectional", "jps"};

void expect_shortest(const Maze& maze, const std::optional<Route>& route,
                     const std::string& algorithm) {
    ASSERT_EQ(route ? static_cast<int>(route->steps()) : -1, fewest_steps(maze))
        << algorithm << '\n'
        << text_of(maze);
    if (route) {
        ASSERT_TRUE(is_route(maze, route->points)) << algorithm << '\n' << text_of(maze);
    }
}

TEST(Solve, FindsAShortestRouteOnRandomGrids) {
    for (unsigned seed = 0; seed < 2500 && !HasFailure(); ++seed) {
        const Maze maze = random_maze(seed, seed % 50 == 0 ? 150 : 14,
                                      seed % 3 != 0   ? 1
                                      : seed % 2 == 0 ? 3
                                                      : 40);
        for (const std::string& algorithm : shortest_solvers)
            expect_shortest(maze, solve(maze, {algorithm}), algorithm);
    }
}

TEST(Solve, OneSolverAnswersManyQueries) {
    std::vector<Maze> mazes{generate({.width = 40, .height = 12, .seed = 1}),
                            generate({.width = 12, .height = 40, .seed = 2, .loops = 5}),
                            generate({.width = 35, .height = 9, .seed = 3, .loops = 90})};
    for (unsigned seed = 0; seed < 12; ++seed) mazes.push_back(random_maze(seed, 70));
    std::mt19937 dice(1);
    for (Maze& maze : mazes) {
        Solver solver(maze.grid);
        const auto near = [&](Point centre, int reach) {
            Point p{-1, -1};
            while (maze.grid.is_wall(p))
                p = centre + Point{static_cast<int>(dice() % (2 * reach)) - reach,
                                   static_cast<int>(dice() % (2 * reach)) - reach};
            return p;
        };
        for (int query = 0; query < 150 && !HasFailure(); ++query) {
            const int reach = query < 60 ? 4 : 80;
            maze.start = near(maze.start, reach);
            maze.goals = {near(maze.start, reach)};
            const std::string& algorithm = shortest_solvers[dice() % shortest_solvers.size()];
            expect_shortest(maze, solver.solve(maze.start, maze.goals[0], {algorithm}), algorithm);
        }
    }
}

TEST(Solve, AStarAlwaysTakesTheLowestFAndReplacesWorseParents) {
    int improvements = 0;
    for (unsigned seed = 0; seed < 200; ++seed) {
        const Maze maze = random_maze(seed, 14);
        const std::vector<int> true_g = flood(maze);
        std::map<int, int> open;
        const auto observe = [&](const Event& event) {
            const int tile = event.at.y * maze.grid.width() + event.at.x;
            if (event.kind == EventKind::found || event.kind == EventKind::trace) return;
            EXPECT_EQ(event.h, std::abs(event.at.x - maze.goals[0].x) +
                                   std::abs(event.at.y - maze.goals[0].y));
            EXPECT_EQ(open.contains(tile), event.kind != EventKind::open);
            if (event.kind != EventKind::take) {
                improvements += event.kind == EventKind::improve;
                open[tile] = event.g + event.h;
                return;
            }
            EXPECT_EQ(event.g, true_g[tile]);
            for (const auto& [other, f] : open) EXPECT_LE(event.g + event.h, f);
            open.erase(tile);
        };
        expect_shortest(maze, solve(maze, {"astar", observe}), "astar");
    }
    EXPECT_GT(improvements, 10);
}

TEST(Solve, NamesABadEndOrAlgorithm) {
    Solver solver(maze_of("S#G").grid);
    EXPECT_EQ(error_of([&] { (void)solver.solve({1, 0}, {2, 0}); }), "the start 1,0 is on a wall");
    EXPECT_EQ(error_of([&] { (void)solver.solve({0, 0}, {3, 0}); }),
              "the goal 3,0 is outside the 3x1 maze");
    EXPECT_THAT(error_of([&] { (void)solver.solve({0, 0}, {2, 0}, {"magic"}); }),
                HasSubstr("astar"));
}

/// Open ground with a few long walls and blocks, some sides a whole number of words.
Maze rooms(unsigned seed) {
    std::mt19937 dice(seed);
    const auto below = [&](int bound) { return static_cast<int>(dice() % bound); };
    const int width = seed % 3 == 0 ? 64 << below(2) : 2 + below(140);
    const int height = 2 + below(30);
    Maze maze{Grid(width, height)};
    for (int blocks = below(14); blocks > 0; --blocks) {
        const Point corner{below(width), below(height)};
        const Point size =
            below(2) == 0 ? Point{1 + below(40), 1 + below(2)} : Point{1 + below(2), 1 + below(25)};
        for (int i = 0; i < size.x * size.y; ++i) {
            if (const Point p = corner + Point{i % size.x, i / size.x}; maze.grid.contains(p))
                maze.grid.set_wall(p);
        }
    }
    maze.set({below(width), below(height)}, Tile::start);
    for (int goals = seed % 4 == 0 ? 3 : 1; goals > 0; --goals)
        maze.set({below(width), below(height)}, Tile::goal);
    return maze;
}

TEST(Solve, FindsAShortestRouteInRoomsAndLoops) {
    for (unsigned seed = 0; seed < 1200 && !HasFailure(); ++seed) {
        const Maze maze =
            seed % 5 != 0
                ? rooms(seed)
                : generate({.width = 12, .height = 9, .seed = seed, .loops = seed % 101 * 1.0});
        for (const std::string& algorithm : shortest_solvers)
            expect_shortest(maze, solve(maze, {algorithm}), algorithm);
    }
}

TEST(Solve, AutoStaysRightOnceItHasIndexedTheDeadEnds) {
    std::mt19937 dice(1);
    const auto cell = [&] {
        return Point{static_cast<int>(dice() % 12 * 2 + 1), static_cast<int>(dice() % 12 * 2 + 1)};
    };
    for (unsigned seed = 0; seed < 12; ++seed) {
        Maze maze = generate({12, 12, seed, "kruskal", 3.0 * (seed % 4)});
        for (unsigned cuts = 0; cuts < seed; ++cuts) maze.grid.set_wall(cell() + Point{1, 0});
        Solver solver(maze.grid);
        for (int query = 0; query < 100 && !HasFailure(); ++query) {
            maze.start = cell();
            maze.goals = {cell()};
            expect_shortest(maze, solver.solve(maze.start, maze.goals[0]), "auto");
        }
    }
}

TEST(Solve, TeachingMethodsFindSomeRouteAndNeverDenyOne) {
    int give_ups = 0;
    for (const std::string& algorithm : solver_names()) {
        ASSERT_EQ(promises_shortest(algorithm),
                  std::ranges::count(shortest_solvers, algorithm) > 0);
        if (promises_shortest(algorithm)) continue;
        for (unsigned seed = 0; seed < 600; ++seed) {
            const Maze maze = random_maze(seed, 12, 1 + seed % 2);
            try {
                const std::optional<Route> route = solve(maze, {algorithm});
                ASSERT_EQ(route.has_value(), fewest_steps(maze) >= 0) << algorithm << '\n'
                                                                      << text_of(maze);
                ASSERT_TRUE(!route || is_route(maze, route->points)) << algorithm << '\n'
                                                                     << text_of(maze);
            } catch (const GaveUp&) {
                ASSERT_EQ(algorithm, "wall-follower");
                ++give_ups;
            }
        }
        const Maze perfect = generate({.seed = 4});
        expect_shortest(perfect, solve(perfect, {algorithm}), algorithm);
    }
    EXPECT_GT(give_ups, 0);
}

TEST(Solve, TheTextbookAndTunedAStarAgreeOnLengths) {
    const Observer watch = [](const Event&) {};
    for (unsigned seed = 0; seed < 1500 && !HasFailure(); ++seed) {
        const Maze maze = seed % 2 == 0 ? rooms(seed) : random_maze(seed, 20, 1 + seed % 30);
        const std::optional<Route> textbook = solve(maze, {"astar", watch});
        expect_shortest(maze, textbook, "astar");
        EXPECT_EQ(textbook.value_or(Route{}).steps(),
                  solve(maze, {"astar"}).value_or(Route{}).steps());
    }
}

TEST(Solve, EveryMethodCanBeStoppedInMidRun) {
    const Maze maze = generate({700, 700, 1, "backtracker"});
    for (const std::string& algorithm : solver_names()) {
        for (const Observer& observer : {Observer{}, Observer([](const Event&) {})}) {
            std::stop_source stop;
            double reached = 0;
            const auto progress = [&](double done) {
                reached = done;
                if (done > 0.01) stop.request_stop();
            };
            EXPECT_THROW((void)solve(maze, {algorithm, observer, {stop.get_token(), progress}}),
                         Stopped)
                << algorithm;
            EXPECT_TRUE(reached > 0.01 && reached < 0.5) << algorithm << ' ' << reached;
        }
    }
}

}  // namespace
}  // namespace ratrun
