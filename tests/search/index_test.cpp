#include <cmath>

#include "maze/random.hpp"
#include "ratrun/ratrun.hpp"
#include "search/index/route_index.hpp"
#include "support/ground.hpp"
#include "support/mazes.hpp"

namespace ratrun {
namespace {

Point any_tile(const Grid& grid, Random& random) {
    return {static_cast<int>(random.below(grid.width())),
            static_cast<int>(random.below(grid.height()))};
}

Point any_floor(const Grid& grid, Random& random) {
    for (;;) {
        if (const Point tile = any_tile(grid, random); grid.is_floor(tile)) return tile;
    }
}

/// Mazes with loops, scattered walls and blocks; some wider than a word, and some just as wide.
Grid varied_grid(unsigned seed) {
    Random random(seed);
    if (seed % 5 == 0) return generate({.width = 33, .height = 6, .seed = seed, .loops = 20}).grid;
    Grid grid(seed % 3 == 0 ? 64 : 1 + random.below(70), seed % 7 == 0 ? 66 : 1 + random.below(20));
    const int side = seed % 2 == 0 ? 1 : 5;
    for (int blocks = area(grid) * random.below(45) / 100 / side / side; blocks > 0; --blocks) {
        const Point corner = any_tile(grid, random);
        for (int i = 0; i < side * side; ++i) {
            if (const Point tile = corner + Point{i % side, i / side}; grid.contains(tile))
                grid.set_wall(tile);
        }
    }
    grid.set_wall({0, 0}, false);
    return grid;
}

void expect_cheapest(const Maze& maze, const SolveOptions& options,
                     const std::optional<Route>& route, double best) {
    ASSERT_EQ(route.has_value(), std::isfinite(best));
    if (!route) return;
    ASSERT_EQ(route->points.front(), maze.start);
    ASSERT_EQ(route->points.back(), maze.goals[0]);
    for (std::size_t i = 0; i < route->steps(); ++i)
        ASSERT_TRUE(may_move(maze.grid, route->points[i], route->points[i + 1], options.moves));
    ASSERT_NEAR(cost_of(*route, options.costs), best, 1e-6);
}

TEST(Index, AgreesWithPlainDijkstra) {
    const Control control;
    Pacer pacer(control, 0);
    for (unsigned seed = 0; seed < 240; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        const int moves = seed < 120 ? 4 : 8;
        Maze maze{varied_grid(seed)};
        std::optional<RouteIndex> index = RouteIndex::build(maze.grid, moves, pacer);
        maze.goals = {any_floor(maze.grid, random)};
        const std::vector<double> truth = plain_distances(maze, moves, nullptr);
        for (int query = 0; query < 30; ++query) {
            maze.start = any_floor(maze.grid, random);
            const RouteIndex::Answer answer = index->find(maze.start, maze.goals[0], pacer);
            ASSERT_TRUE(answer.is_sure);
            ASSERT_NO_FATAL_FAILURE(expect_cheapest(maze, {.moves = moves}, answer.route,
                                                    truth[index_of(maze.grid, maze.start)]));
        }
    }
}

TEST(Index, ASolverIsNeverStaleAfterChanges) {
    int indexed = 0;
    for (unsigned seed = 0; seed < 40; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        Maze maze{varied_grid(seed)};
        Costs costs(maze.grid.width(), maze.grid.height());
        Solver solver(maze.grid);
        for (int round = 0; round < 24; ++round) {
            const int moves = round % 2 == 0 ? 4 : 8;
            if (round % 3 == 0) indexed += solver.build_index(moves) > 0 ? 1 : 0;
            maze.start = any_floor(maze.grid, random);
            maze.goals = {any_floor(maze.grid, random)};
            const std::optional<Route> before =
                solver.solve(maze.start, maze.goals[0], {.moves = moves});
            const bool blocks = before && before->steps() > 1;
            const Point changed =
                blocks ? before->points[before->steps() / 2] : any_tile(maze.grid, random);
            maze.grid.set_wall(changed, blocks);
            solver.set_wall(changed, blocks);
            for (int i = 0; i < 50; ++i)
                costs.set(any_tile(maze.grid, random),
                          (1 + random.below(seed % 4 == 0 ? 90'000 : 90)) / 16.0);
            for (const SolveOptions& options : {SolveOptions{.moves = moves}, SolveOptions{"jps"},
                                                SolveOptions{.moves = moves, .costs = &costs}}) {
                ASSERT_NO_FATAL_FAILURE(expect_cheapest(
                    maze, options, solver.solve(maze.start, maze.goals[0], options),
                    plain_distances(maze, options.moves,
                                    options.costs)[index_of(maze.grid, maze.start)]));
            }
        }
        EXPECT_EQ(solver.grid(), maze.grid);
    }
    EXPECT_GT(indexed, 50);
}

TEST(Index, RoutesTooLongForItsNumbersAreSearchedWithout) {
    Grid snake(30'000, 5);
    for (int x = 1; x < snake.width(); ++x) {
        snake.set_wall({x - 1, 1});
        snake.set_wall({x, 3});
    }
    Solver solver(snake);
    ASSERT_GT(solver.build_index(8), 0U);
    EXPECT_EQ(solver.solve({0, 0}, {29'999, 4}, {.moves = 8}).value().steps(), 3U * 29'999 + 4);
}

TEST(Index, ManyQueriesBuildOneAndTheAnswersStay) {
    const Maze maze = generate({.width = 30, .height = 30, .seed = 1, .loops = 5});
    Solver solver(maze.grid);
    Random random(1);
    for (int query = 0; query < 1500; ++query) {
        const Point start = any_floor(maze.grid, random);
        ASSERT_EQ(solver.solve(start, maze.goals[0])->steps(),
                  solver.solve(start, maze.goals[0], {"bfs"})->steps());
    }
    // It would throw if there were still work to do.
    std::stop_source stopped;
    stopped.request_stop();
    EXPECT_GT(solver.build_index(4, {stopped.get_token()}), 0U);
}

TEST(Index, IsNotKeptAmongScatteredWallsWhereAStarIsQuicker) {
    Solver solver(
        generate({.width = 400, .height = 400, .seed = 1, .algorithm = "scatter", .density = 10})
            .grid);
    EXPECT_EQ(solver.build_index(4), 0U);
}

}  // namespace
}  // namespace ratrun
