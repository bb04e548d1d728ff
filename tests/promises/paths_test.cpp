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

}  // namespace
}  // namespace ratrun
