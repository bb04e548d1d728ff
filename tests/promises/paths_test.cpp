#include <gmock/gmock.h>

#include "ratrun/ratrun.hpp"

namespace ratrun {
namespace {

TEST(PromisedPaths, AProgramWithCostsAndChangesStillBuildsAndRuns) {
    auto [reading, costs] = read_costs("S 9 G\n1 1 1\n", {});
    const Maze& maze = reading.maze;
    costs.set({1, 1}, costs.at({1, 1}) + costs.lower_bound());
    double longest = 0;
    const SolveOptions how{
        .algorithm = "astar",
        .observer =
            [&](const Event& event) { longest = std::max(longest, event.exact_g + event.exact_h); },
        .moves = 8,
        .costs = &costs,
        .heuristic = heuristic_names().at(1),
        .weight = 1,
        .ties = "nearest"};
    Solver solver(maze.grid);
    solver.build_index(8, {});
    EXPECT_TRUE(promises_cheapest(how));
    EXPECT_NEAR(cost_of(solver.solve(maze.start, maze.goals[0], how).value(), &costs), 4.243,
                0.001);
    EXPECT_EQ(longest, 10);

    solver.set_wall({1, 1});
    const DistanceMap map(solver.grid(), maze.goals, {.moves = 4, .costs = &costs, .control = {}});
    EXPECT_EQ(map.distance(maze.start), 10);
    EXPECT_EQ(map.next(maze.start), (Point{1, 0}));
}

TEST(PromisedPaths, AProgramWithWideWalkersStillBuildsAndRuns) {
    Solver solver(Grid(6, 3));
    solver.set_wall({4, 1});
    const SolveOptions wide{.moves = 8,
                            .corners = "never",
                            .body = 2,
                            .nearest = true,
                            .smooth = true,
                            .repeatable = true};
    solver.prepare(wide);
    const Route route = solver.solve({0, 0}, {5, 0}, wide).value();
    EXPECT_FALSE(route.reached);
    EXPECT_EQ(route.waypoints, (std::vector<Point>{{0, 0}, {2, 0}}));
    EXPECT_FALSE(solver.reaches({0, 0}, {4, 0}, wide));
    EXPECT_FALSE(solver.would_cut({4, 0}, {0, 0}, {5, 0}));
    const ReachedPlace last = solver.within({0, 0}, 1).back();
    EXPECT_EQ(last.at.x + last.at.y - last.from.x, last.cost);
    EXPECT_TRUE(has_line_of_sight(solver.grid(), {0, 0}, {2, 1}, 2));
    SlicedSearch search(solver, {0, 0}, {5, 0});
    EXPECT_TRUE(search.advance(100));
    EXPECT_EQ(search.route()->steps(), 5);

    DistanceMap map(solver.grid(), Point{5, 0});
    solver.set_wall({4, 0});
    map.update(solver.grid(), {4, 0});
    EXPECT_EQ(map.distance({0, 0}), 9);
}

}  // namespace
}  // namespace ratrun
