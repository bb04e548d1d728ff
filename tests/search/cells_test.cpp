#include <cmath>

#include "any/any_maze.hpp"
#include "search/solvers.hpp"
#include "support/mazes.hpp"

namespace ratrun {
namespace {

class OnCells : public testing::TestWithParam<const char*> {
protected:
    static AnyMaze maze_of_seed(unsigned seed, double loops) {
        const int side = 2 + static_cast<int>(seed % 7);
        AnyMaze maze = generate_any(
            {.width = side, .height = side, .seed = seed, .loops = loops, .grid = GetParam()});
        const CellGrid grid = maze.lattice();
        maze.start = grid.cell_numbered(seed * 7 % grid.count());
        maze.goals = {grid.cell_numbered(seed * 13 % grid.count())};
        return maze;
    }

    static void expect_route(const AnyMaze& maze, const Route& route) {
        EXPECT_EQ(route.points.front(), maze.start);
        EXPECT_EQ(route.points.back(), maze.goals[0]);
        for (std::size_t i = 1; i < route.points.size(); ++i) {
            bool is_joined = false;
            maze.for_each_way(route.points[i - 1],
                              [&](Point next) { is_joined |= next == route.points[i]; });
            EXPECT_TRUE(is_joined) << i;
        }
    }

    /// Bellman and Ford's method, by cell number.
    static std::vector<double> costs_to_goal(const AnyMaze& maze, const Costs& costs) {
        const CellGrid grid = maze.lattice();
        std::vector<double> best(grid.count(), INFINITY);
        best[grid.number(maze.goals[0])] = 0;
        for (std::size_t round = 0; round < grid.count(); ++round) {
            grid.for_each([&](Point cell) {
                maze.for_each_way(cell, [&](Point next) {
                    best[grid.number(cell)] =
                        std::min(best[grid.number(cell)], best[grid.number(next)] + costs.at(next));
                });
            });
        }
        return best;
    }
};
INSTANTIATE_TEST_SUITE_P(Grids, OnCells, testing::Values("hex", "triangle", "round", "weave"));

TEST_P(OnCells, EverySolverFindsARouteAndKeepsItsPromise) {
    for (unsigned seed = 0; seed < 40; ++seed) {
        const AnyMaze maze = maze_of_seed(seed, seed % 2 * 40);
        const double fewest = costs_to_goal(
            maze, Costs(maze.grid.width(), maze.grid.height()))[maze.lattice().number(maze.start)];
        for (const std::string& name : cell_solver_names()) {
            SCOPED_TRACE(name + " " + std::to_string(seed));
            if (name == "wall-follower" && seed % 2 == 1) continue;
            const Route route = solve(maze, {name}).value();
            expect_route(maze, route);
            EXPECT_TRUE(route.steps() == fewest || (!promises_shortest(name) && seed % 2 == 1));
        }
    }
}

TEST_P(OnCells, CostsAndDistancesAreTheCheapest) {
    for (unsigned seed = 0; seed < 30; ++seed) {
        const AnyMaze maze = maze_of_seed(seed, 70);
        std::mt19937 dice(seed);
        Costs costs(maze.grid.width(), maze.grid.height());
        maze.lattice().for_each(
            [&](Point cell) { costs.set(cell, 0.5 * static_cast<double>(1 + dice() % 12)); });
        const std::vector<double> truth = costs_to_goal(maze, costs);
        for (const char* name : {"auto", "astar", "dijkstra"}) {
            const Route route = solve(maze, {.algorithm = name, .costs = &costs}).value();
            expect_route(maze, route);
            EXPECT_EQ(cost_of(maze, route, &costs), truth[maze.lattice().number(maze.start)])
                << name << seed;
        }
        const DistanceMap map = distances_in(maze, {.costs = &costs});
        maze.lattice().for_each(
            [&](Point cell) { EXPECT_EQ(map.distance(cell), truth[maze.lattice().number(cell)]); });
    }
}

TEST(HexagonalMap, ItsTilesHaveSixNeighbours) {
    const Maze map = maze_of("S#.\n.#.\n..G");
    EXPECT_EQ(solve(map).value().steps(), 4);
    EXPECT_EQ(solve(AnyMaze::on_grid(map, GridKind::hex)).value().steps(), 3);
}

}  // namespace
}  // namespace ratrun
