#include <cmath>
#include <map>
#include <set>

#include <gmock/gmock.h>

#include "generate/generators.hpp"
#include "generate/shape.hpp"
#include "maze/cell_bits.hpp"
#include "ratrun/ratrun.hpp"

namespace ratrun {
namespace {

/// A maze as plain lists of neighbours, for checks that share no code with the engine.
struct PlainGraph {
    explicit PlainGraph(const CellMaze& maze) : ways(maze.grid().count()) {
        maze.grid().for_each([&](Point cell) {
            if (!maze.has(cell)) return;
            ++cells;
            maze.for_each_way(cell, [&](Point next) {
                ways[maze.grid().number(cell)].push_back(maze.grid().number(next));
            });
        });
        for (std::size_t from = 0; from < ways.size(); ++from) {
            for (const std::size_t to : ways[from]) {
                EXPECT_EQ(std::ranges::count(ways[to], from), 1);
                passages += from < to;
            }
        }
    }

    [[nodiscard]] std::map<std::size_t, std::size_t> distances(std::size_t from) const {
        std::map<std::size_t, std::size_t> found{{from, 0}};
        std::vector<std::size_t> queue{from};
        for (std::size_t i = 0; i < queue.size(); ++i) {
            for (const std::size_t next : ways[queue[i]]) {
                if (found.emplace(next, found[queue[i]] + 1).second) queue.push_back(next);
            }
        }
        return found;
    }

    // NOLINTNEXTLINE(misc-no-recursion): the mazes are small.
    std::size_t routes(std::size_t from, std::size_t to, std::set<std::size_t>& used) const {
        if (from == to) return 1;
        if (!used.insert(from).second) return 0;
        std::size_t sum = 0;
        for (const std::size_t next : ways[from]) sum += routes(next, to, used);
        used.erase(from);
        return sum;
    }

    std::vector<std::vector<std::size_t>> ways;
    std::size_t cells = 0;
    std::size_t passages = 0;
};

void for_each_recipe(int largest, const std::function<void(GenerateOptions)>& visit) {
    for (const std::string& grid : grid_names()) {
        for (const std::string& algorithm : generators_for(grid_named(grid))) {
            for (int seed = 0; seed < 12 && !is_ground({.algorithm = algorithm}); ++seed) {
                const int width = grid == "round" ? 2 + seed % (largest / 2) : 2 + seed % largest;
                const GenerateOptions recipe{
                    .width = width,
                    .height = grid == "round" ? width : 2 + seed * 5 % largest,
                    .seed = static_cast<unsigned>(seed),
                    .algorithm = algorithm,
                    .grid = grid};
                SCOPED_TRACE(to_code(recipe));
                visit(recipe);
            }
        }
    }
}

TEST(Grids, EveryGeneratorMakesASpanningTree) {
    for_each_recipe(14, [](const GenerateOptions& recipe) {
        const PlainGraph graph(generate_cells(recipe));
        EXPECT_EQ(graph.cells, grid_of(recipe).count());
        EXPECT_EQ(graph.passages, graph.cells - 1);
        EXPECT_EQ(graph.distances(0).size(), graph.cells);
    });
}

TEST(Grids, AnyMaskGivesASpanningTreeOfItsCells) {
    for_each_recipe(14, [](GenerateOptions recipe) {
        recipe.width = recipe.height = recipe.width + 3;
        const auto is_inside = [&](Point cell) {
            return (cell.x * 7 + cell.y * cell.y * 3 + recipe.seed) % 11 < 7;
        };
        const CellMaze maze = generate_in(is_inside, recipe);
        const PlainGraph graph(maze);
        EXPECT_EQ(graph.passages, graph.cells - 1);
        EXPECT_EQ(graph.distances(maze.grid().number(maze.start)).size(), graph.cells);
        maze.grid().for_each([&](Point cell) { EXPECT_TRUE(maze.has(cell) || !is_inside(cell)); });
    });
}

TEST(Grids, SearchingListingAndCountingAgreeWithPlainOnes) {
    for_each_recipe(4, [](GenerateOptions recipe) {
        recipe.loops = 20;
        const CellMaze maze = generate_cells(recipe);
        const PlainGraph graph(maze);
        const std::size_t start = maze.grid().number(maze.start);
        const std::size_t goal = maze.grid().number(maze.goal);
        for (const std::string algorithm : {"auto", "astar", "dijkstra", "bfs", "greedy", "dfs"}) {
            const Route route = solve_cells(maze, {.algorithm = algorithm}).value();
            EXPECT_EQ(std::pair(route.points.front(), route.points.back()),
                      std::pair(maze.start, maze.goal));
            for (std::size_t i = 1; i < route.points.size(); ++i)
                EXPECT_THAT(graph.ways[maze.grid().number(route.points[i - 1])],
                            testing::Contains(maze.grid().number(route.points[i])));
            EXPECT_TRUE(!promises_shortest(algorithm) ||
                        route.steps() == graph.distances(start).at(goal))
                << algorithm;
        }
        std::set<std::size_t> used;
        const std::size_t routes = graph.routes(start, goal, used);
        EXPECT_EQ(count_cell_routes(maze).routes, std::to_string(routes));
        std::size_t listed = 0;
        list_cell_routes(maze, [&](std::span<const Point>) { return ++listed > 0; });
        EXPECT_EQ(listed, routes);
    });
}

TEST(Grids, FarthestEndsSpanTheTree) {
    for_each_recipe(6, [](GenerateOptions recipe) {
        recipe.ends = "farthest";
        const CellMaze maze = generate_cells(recipe);
        const PlainGraph graph(maze);
        std::size_t longest = 0;
        for (std::size_t from = 0; from < graph.cells; ++from) {
            for (const auto& [cell, steps] : graph.distances(from))
                longest = std::max(longest, steps);
        }
        EXPECT_EQ(solve_cells(maze)->steps(), longest);
    });
}

TEST(Grids, TheCellsOfARoundMazeStayNearlySquare) {
    const CellGrid grid{GridKind::round, 500, 500};
    for (int ring = 1; ring < grid.height; ++ring) {
        const auto [x0, y0] = grid.centre({0, ring});
        const auto [x1, y1] = grid.centre({1, ring});
        EXPECT_THAT(std::hypot(x1 - x0, y1 - y0),
                    testing::AllOf(testing::Gt(0.75), testing::Lt(1.6)))
            << ring;
    }
}

TEST(Grids, AWeaveHasBridgesAndAGeneratorOfRowsIsRefusedByName) {
    for (const std::string algorithm : {"prim", "backtracker", "kruskal", "wilson"}) {
        const CellMaze maze = generate_cells({.algorithm = algorithm, .grid = "weave"});
        int bridges = 0;
        maze.grid().for_each([&](Point cell) { bridges += maze.is_bridge(cell); });
        EXPECT_GT(bridges, 5) << algorithm;
    }
    EXPECT_THAT([] { (void)generate_cells({.algorithm = "eller", .grid = "hex"}); },
                testing::ThrowsMessage<Error>(testing::HasSubstr("eller")));
}

}  // namespace
}  // namespace ratrun
