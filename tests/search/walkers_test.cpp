#include <unordered_set>

#include "support/ground.hpp"
#include "support/mazes.hpp"

namespace ratrun {
namespace {

/// The rules for a walker, as plainly as they can be put, on ground that a test keeps changing.
struct World {
    explicit World(unsigned seed, int longest = 12)
        : dice(seed),
          grid(3 + below(longest), 3 + below(longest)),
          costs(grid.width(), grid.height()) {
        options = {.moves = 4 + 4 * below(2),
                   .costs = below(2) == 0 ? &costs : nullptr,
                   .corners = std::array{"never", "one", "always"}.at(below(3)),
                   .body = 1 + below(5) / 2};
        const int percent = below(45) / options.body / options.body;
        for (const Point tile : tiles()) {
            grid.set_wall(tile, below(100) < percent);
            costs.set(tile,
                      seed % 3 == 0 ? 1 + (tile.x / 4 + tile.y / 3) % 3 : (1 + below(30)) / 10.0);
        }
    }

    int below(int bound) { return static_cast<int>(dice() % bound); }
    Point any() { return {below(grid.width()), below(grid.height())}; }
    [[nodiscard]] std::vector<Point> tiles() const {
        std::vector<Point> all(area(grid));
        for (int i = 0; i < std::ssize(all); ++i) all[i] = {i % grid.width(), i / grid.width()};
        return all;
    }

    /// Infinite where the body does not fit.
    [[nodiscard]] double price(Point place) const {
        double dearest = 0;
        for (int i = 0; i < options.body * options.body; ++i) {
            const Point tile = place + Point{i % options.body, i / options.body};
            dearest = std::max<double>(dearest, grid.is_wall(tile)         ? INFINITY
                                                : options.costs != nullptr ? costs.at(tile)
                                                                           : 1);
        }
        return dearest;
    }
    [[nodiscard]] bool fits(Point place) const { return std::isfinite(price(place)); }

    [[nodiscard]] double move(Point from, Point to) const {
        const int walls = !fits({from.x, to.y}) + !fits({to.x, from.y});
        const bool is_diagonal = std::abs(from.x - to.x) == 1 && std::abs(from.y - to.y) == 1;
        const bool may_cut =
            options.corners == "always" || walls == 0 || (options.corners == "one" && walls == 1);
        const bool is_allowed = fits(from) && (manhattan(from, to) == 1 ||
                                               (is_diagonal && options.moves == 8 && may_cut));
        return is_allowed ? std::sqrt(manhattan(from, to)) * price(to) : INFINITY;
    }

    /// From that place to each that it reaches or, backwards, from each to it.
    [[nodiscard]] std::map<Point, double> cheapest(Point first, bool is_backwards = false) const {
        std::map<Point, double> best;
        std::multimap<double, Point> frontier;
        if (fits(first)) frontier.emplace(0, first);
        for (; !frontier.empty(); frontier.erase(frontier.begin())) {
            const auto [cost, at] = *frontier.begin();
            for (int i = best.emplace(at, cost).second ? 0 : 9; i < 9; ++i) {
                const Point next = at + Point{i % 3 - 1, i / 3 - 1};
                const double step = best.contains(next) ? INFINITY
                                    : is_backwards      ? move(next, at)
                                                        : move(at, next);
                if (std::isfinite(step)) frontier.emplace(cost + step, next);
            }
        }
        return best;
    }

    [[nodiscard]] double walk(const Route& route) const {
        double cost = 0;
        for (std::size_t i = 0; i < route.steps(); ++i)
            cost += move(route.points[i], route.points[i + 1]);
        return cost;
    }

    /// The dearest tile under the body as it slides along, tried in small steps.
    [[nodiscard]] double dearest_along(Point a, Point b) const {
        const int steps = 2 * std::max(1, std::abs(b.x - a.x)) * std::max(1, std::abs(b.y - a.y));
        double dearest = 0;
        for (int i = 0; i <= steps; ++i) {
            const Point scaled{a.x * steps + (b.x - a.x) * i, a.y * steps + (b.y - a.y) * i};
            for (const Point up :
                 {Point{0, 0}, {steps - 1, 0}, {0, steps - 1}, {steps - 1, steps - 1}})
                dearest = std::max(dearest,
                                   price({(scaled.x + up.x) / steps, (scaled.y + up.y) / steps}));
        }
        return dearest;
    }

    Point change() {
        const Point tile = any();
        below(3) == 0 ? costs.set(tile, (1 + below(40)) / 4.0)
                      : grid.set_wall(tile, below(2 + 2 * options.body) == 0);
        return tile;
    }

    std::mt19937 dice;
    Grid grid;
    Costs costs;
    SolveOptions options;
};

void expect_right(const World& world, Point start, Point goal, const std::optional<Route>& route) {
    const std::map<Point, double> best = world.cheapest(start);
    ASSERT_EQ(route.has_value(), world.options.nearest || best.contains(goal));
    if (!route) return;
    const auto rank = [&](const std::pair<const Point, double>& place) {
        const Point apart = place.first - goal;
        return std::pair(apart.x * apart.x + apart.y * apart.y, place.second);
    };
    const auto [distance, cost] = rank(*std::ranges::min_element(best, {}, rank));
    ASSERT_EQ(route->points.front(), start);
    ASSERT_EQ(rank({route->points.back(), 0}).first, distance);
    ASSERT_EQ(route->reached, distance == 0);
    ASSERT_NEAR(world.walk(*route), cost, 1e-9);
    ASSERT_NEAR(cost_of(*route, world.options.costs, world.options.body), cost, 1e-9);
}

TEST(Walkers, EveryCombinationAgreesWithThePlainRulesWhileTheGroundChanges) {
    for (unsigned seed = 0; seed < 150; ++seed) {
        SCOPED_TRACE(seed);
        World world(seed, seed % 5 == 0 ? 26 : 11);
        Solver solver(world.grid);
        for (int round = 0; round < 12; ++round) {
            if (round % 8 == 1) solver.prepare(world.options);
            const Point changed = world.change();
            solver.set_wall(changed, world.grid.is_wall(changed));
            const Point start = world.any();
            const Point goal = world.any();
            world.options.nearest = round % 3 == 0;
            ASSERT_EQ(solver.reaches(start, goal, world.options),
                      world.cheapest(start).contains(goal));
            if (!world.fits(start) || (!world.options.nearest && !world.fits(goal))) continue;
            ASSERT_NO_FATAL_FAILURE(
                expect_right(world, start, goal, solver.solve(start, goal, world.options)));
            SlicedSearch sliced(solver, start, goal, world.options);
            for (int frames = 0; !sliced.advance(3); ++frames) ASSERT_LT(frames, 300);
            ASSERT_NO_FATAL_FAILURE(expect_right(world, start, goal, sliced.route()));
        }
    }
}

TEST(Walkers, ASlicedSearchTakesAWayThatOpensAndRefusesAReplacedSolver) {
    Solver solver(Grid(20, 1));
    solver.set_wall({10, 0});
    SlicedSearch search(solver, {0, 0}, {19, 0}, {.nearest = true});
    ASSERT_FALSE(search.advance(1));
    solver.set_wall({10, 0}, false);
    for (int frames = 0; !search.advance(5); ++frames) ASSERT_LT(frames, 20);
    EXPECT_EQ(search.route()->steps(), 19);

    SlicedSearch orphan(solver, {0, 0}, {19, 0});
    solver = Solver(Grid(3, 3));
    EXPECT_THROW(orphan.advance(1), Error);
}

TEST(Walkers, LandmarksStayRightAsWallsGoAndCostsFall) {
    for (unsigned seed = 0; seed < 12; ++seed) {
        World world(seed);
        world.grid = generate({.width = 20, .height = 20, .seed = seed, .loops = 10}).grid;
        world.costs = Costs(41, 41);
        world.options.body = 1;
        world.options.costs = &world.costs;
        for (const Point tile : world.tiles()) world.costs.set(tile, 3 + world.below(5));
        Solver solver(world.grid);
        ASSERT_GT(solver.prepare(world.options), 41U * 41 * 64) << seed;
        for (int round = 0; round < 150; ++round) {
            const Point changed = world.change();
            solver.set_wall(changed, world.grid.is_wall(changed));
            const Maze maze{world.grid, world.any(), {world.any()}};
            if (!solver.reaches(maze.start, maze.goals[0], world.options)) continue;
            SolveOptions plain = world.options;
            plain.algorithm = "dijkstra";
            ASSERT_NEAR(world.walk(solver.solve(maze.start, maze.goals[0], world.options).value()),
                        world.walk(solve(maze, plain).value()), 1e-9)
                << seed;
        }
    }
}

TEST(Walkers, ASmoothRouteIsClearAndNeitherLongerNorDearer) {
    int shortened = 0;
    for (unsigned seed = 0; seed < 400; ++seed) {
        World world(seed);
        world.options.corners = "never";
        world.options.nearest = world.options.smooth = true;
        const Point start = world.any();
        const Point goal = world.any();
        ASSERT_EQ(has_line_of_sight(world.grid, start, goal, world.options.body),
                  std::isfinite(world.dearest_along(start, goal)))
            << seed;
        if (!world.fits(start)) continue;
        const Route route = solve(Maze{world.grid, start, {goal}}, world.options).value();
        ASSERT_EQ(route.waypoints.front(), start);
        ASSERT_EQ(route.waypoints.back(), route.points.back());
        for (std::size_t i = 1; i < route.waypoints.size(); ++i) {
            const auto [a, b] = std::pair(route.waypoints[i - 1], route.waypoints[i]);
            const Route stretch{
                {std::ranges::find(route.points, a), std::ranges::find(route.points, b) + 1}};
            const double length = std::hypot(b.x - a.x, b.y - a.y);
            ASSERT_TRUE(std::isfinite(world.dearest_along(a, b))) << seed;
            if (length > cost_of(stretch) - 1e-9) continue;  // it was straight already
            ASSERT_LE(length * world.dearest_along(a, b), world.walk(stretch) + 1e-9) << seed;
            ++shortened;
        }
    }
    EXPECT_GT(shortened, 100);
}

TEST(Walkers, CutsBudgetsAndMendedDistanceMapsAgreeToo) {
    for (unsigned seed = 0; seed < 120; ++seed) {
        SCOPED_TRACE(seed);
        World world(seed, 9);
        const Point goal = world.any();
        if (!world.fits(goal)) continue;
        const SolveOptions& options = world.options;
        Solver solver(world.grid);
        DistanceMap map(world.grid, goal,
                        {options.moves, options.costs, {}, options.corners, options.body});
        for (int round = 0; round < 15; ++round) {
            const Point changed = world.change();
            const Point start = world.any();
            const bool would_cut = solver.would_cut(changed, start, goal, options);
            const bool did_reach = solver.reaches(start, goal, options);
            solver.set_wall(changed, world.grid.is_wall(changed));
            map.update(world.grid, changed);
            const std::map<Point, double> truth = world.cheapest(goal, true);
            if (world.grid.is_wall(changed)) {
                ASSERT_EQ(would_cut, did_reach && !truth.contains(start));
            }
            for (const Point tile : world.tiles()) {
                ASSERT_NEAR(map.distance(tile).value_or(-1),
                            truth.contains(tile) ? truth.at(tile) : -1, 1e-9);
                if (!truth.contains(tile) || tile == goal) continue;
                ASSERT_NEAR(world.move(tile, *map.next(tile)) + truth.at(*map.next(tile)),
                            truth.at(tile), 1e-9);
            }
            if (!world.fits(start)) continue;
            ASSERT_EQ(std::ssize(solver.within(start, 4, options)),
                      std::ranges::count_if(world.cheapest(start), [](const auto& place) {
                          return place.second < 4 + 1e-9;
                      }));
        }
    }
}

TEST(Walkers, ARepeatableRouteOwesNothingToEarlierQueries) {
    const Maze maze = generate({.width = 80, .height = 60, .seed = 1, .algorithm = "rooms"});
    Costs costs(80, 60);
    Solver used(maze.grid);
    for (const SolveOptions& plain :
         {SolveOptions{}, {.moves = 8}, {.moves = 8, .costs = &costs}}) {
        used.prepare(plain);
        costs.set({3, 3}, 0.25);
        costs.set({3, 3}, 1);
        SolveOptions options = plain;
        options.repeatable = true;
        EXPECT_EQ(used.solve(maze.start, maze.goals[0], options), solve(maze, options));
    }
    EXPECT_EQ(costs.lower_bound(), 1);
}

TEST(Walkers, ASlicedSearchGivesARouteThatCanBeWalkedAfterAChange) {
    Solver solver{Grid(9, 3)};
    SlicedSearch search(solver, {0, 1}, {8, 1});
    ASSERT_FALSE(search.advance(5));
    solver.set_wall({2, 1});
    while (!search.advance(5)) ASSERT_FALSE(search.route());
    EXPECT_EQ(search.route()->steps(), 10);
}

TEST(Walkers, SmallThingsThatACallerNeeds) {
    EXPECT_EQ((std::unordered_set<Point>{{1, 2}, {2, 1}, {1, 2}}).size(), 2);
    const Grid grid = maze_of("S.#\n..G").grid;
    EXPECT_EQ(error_of([&] { DistanceMap(grid, {2, 0}); }), "the goal 2,0 is on a wall");
    EXPECT_THAT(error_of([&] { (void)Solver(grid).solve({1, 0}, {0, 0}, {.body = 2}); }),
                testing::HasSubstr("does not fit at the start"));
}

}  // namespace
}  // namespace ratrun
