#include <cmath>
#include <utility>

#include "maze/geometry.hpp"
#include "maze/grid_bits.hpp"
#include "maze/random.hpp"
#include "ratrun/ratrun.hpp"
#include "search/exact_cost.hpp"
#include "support/ground.hpp"
#include "support/mazes.hpp"

namespace ratrun {
namespace {

using testing::HasSubstr;

TEST(Ground, EveryOptionAgreesWithPlainDijkstra) {
    int missed = 0;
    for (unsigned seed = 0; seed < 160; ++seed) {
        const Maze maze = random_maze(seed, 9, 3);
        Random random(seed);
        Costs costs(maze.grid.width(), maze.grid.height());
        for (int i = 0; i < 60; ++i)
            costs.set({static_cast<int>(random.below(costs.width())),
                       static_cast<int>(random.below(costs.height()))},
                      (1 + random.below(60)) / 10.0);
        SolveOptions options{.moves = seed % 2 == 0 ? 4 : 8,
                             .costs = seed % 4 < 2 ? &costs : nullptr,
                             .ties = std::array{"oldest", "newest", "nearest"}[seed % 3]};
        const std::vector<double> truth = plain_distances(maze, options.moves, options.costs);
        const double best = truth[index_of(maze.grid, maze.start)];
        Solver solver(maze.grid);
        for (const std::string& heuristic : heuristic_names()) {
            for (const double weight : {0.7, 1.0, 3.0}) {
                options.heuristic = heuristic;
                options.weight = weight;
                const std::optional<Route> route =
                    solver.solve_nearest(maze.start, maze.goals, options);
                ASSERT_EQ(route.has_value(), std::isfinite(best)) << seed;
                if (!route) continue;
                for (std::size_t i = 0; i < route->steps(); ++i)
                    ASSERT_TRUE(
                        may_move(maze.grid, route->points[i], route->points[i + 1], options.moves));
                const bool is_best = std::abs(cost_of(*route, options.costs) - best) < 1e-9;
                ASSERT_TRUE(is_best || !promises_cheapest(options)) << seed << heuristic << weight;
                missed += is_best ? 0 : 1;
            }
        }
        const DistanceMap map(maze.grid, maze.goals, {options.moves, options.costs});
        for (int i = 0; i < std::ssize(truth); ++i) {
            Route way{{{i % maze.grid.width(), i / maze.grid.width()}}};
            ASSERT_EQ(map.distance(way.points[0]).has_value(), std::isfinite(truth[i]));
            if (!std::isfinite(truth[i])) continue;
            while (map.next(way.points.back()) != way.points.back())
                way.points.push_back(*map.next(way.points.back()));
            ASSERT_NEAR(*map.distance(way.points[0]), truth[i], 1e-9);
            ASSERT_NEAR(cost_of(way, options.costs), truth[i], 1e-9);
        }
    }
    EXPECT_GT(missed, 0);
}

TEST(Ground, CostsThatAreNearlyEqualAreStillInOrder) {
    // A Pell pair: the first squared is twice the second squared, and one more.
    EXPECT_GT((ExactCost{22619537, 0}), (ExactCost{0, 15994428}));
    EXPECT_LT((ExactCost{22619536, 0}), (ExactCost{0, 15994428}));
}

TEST(Ground, CostsOfEverySizeAreRightToDoublePrecision) {
    for (unsigned seed = 0; seed < 80; ++seed) {
        const Maze maze = random_maze(seed, 40);
        Random random(seed);
        Costs costs(maze.grid.width(), maze.grid.height());
        const double unit = std::array{1e-4, 1e-13, 1.0 / 3, 1e-200}.at(seed / 2 % 4);
        GridBits::for_each(maze.grid, [&](Point tile) {
            costs.set(tile, random.below(50) == 0 ? Costs::most : unit * (1 + random.below(14)));
        });
        const int moves = seed % 2 == 0 ? 4 : 8;
        const double best = plain_distances(maze, moves, &costs)[index_of(maze.grid, maze.start)];
        if (!std::isfinite(best)) continue;
        for (const char* algorithm : {"auto", "dijkstra"}) {
            const auto route =
                solve(maze, {.algorithm = algorithm, .moves = moves, .costs = &costs});
            ASSERT_NEAR(cost_of(route.value(), &costs), best, 1e-13 * best) << seed;
        }
        ASSERT_NEAR(*DistanceMap(maze.grid, maze.goals, {moves, &costs}).distance(maze.start), best,
                    1e-13 * best);
    }
}

TEST(Ground, AMethodRefusesByNameWhatItCannotServe) {
    const Maze maze = maze_of(cheese_maze);
    EXPECT_THAT(error_of([&] { (void)solve(maze, {.algorithm = "bfs", .moves = 8}); }),
                HasSubstr("bfs"));
    EXPECT_THAT(
        error_of([&] { (void)solve(maze, {.algorithm = "dijkstra", .heuristic = "octile"}); }),
        HasSubstr("dijkstra"));
    EXPECT_THAT(error_of([] { Costs(2, 2).set({1, 0}, NAN); }), HasSubstr("1,0"));
}

TEST(Ground, TablesOfCostsAreReadAsPeopleSaveThem) {
    for (const char* text : {"1 2.5 0\n3 1 4",
                             "Swamp map\r\n\r\n1;2,5;#\r\n3;1;4;\r\n",
                             "grid = np.array([[1., 2.5, 0.],\n [3., 1., 4.]])",
                             ",0,1,2\n0,1,2.5,0\n1,3,1,4\n",
                             "S\t2.5e0\t#\n3\t1\t4\n",
                             "\"1,0\",\"2,5\",\"0\"\n\"3\",\"1,0\",\"4\"",
                             "1,\"2,5\",0\n\"3,0\",1,4",
                             "1,0 2,5 0\n3 1,000 4,0",
                             "\t0\t1\t2\n0\t1\t2,5\t0\n1\t3\t1\t4",
                             "\"1,2.5,0\"\n\"3,1,4\"",
                             "[[np.int64(1), np.float64(2.5), 0], [3, 1, np.int64(4)]]",
                             "c = [1 2.5 0; 3 1 4];",
                             "1,2.5,-1\n3,1,4",
                             "1.0 2.5 inf\n3.0 1.0 4.0",
                             "S;2,5;X\n3;;4",
                             "2 3\n1 2.5 0\n3 1 4\nMade by hand",
                             "double c[2][3] = {{1, 2.5, 0}, // top\n {3, 1, 4},};",
                             "# name: A\n# rows: 2\n# 2 x 3\n 1 2.5 0\n 3 1 4\n",
                             "Costs,,,\n,,,\n,1,2.5,0\n,3,1,4\n,,,",
                             ",1,2,3\n1,1,2.5,0\n2,3,1,4",
                             "row,0,1,2\n0,1,2.5,0\n1,3,1,4",
                             "   0   1  2\n0  1 2.5  0\n1  3   1  4",
                             ",A,B,C\n7,1,2.5,0\n8,3,1,4",
                             "Swamp (east) [2]\n1;2,5;0\n3;1;4"}) {
        const CostReading read = read_costs(text, {.from = Point{0, 0}, .to = Point{2, 1}});
        EXPECT_EQ(cost_of(solve(read.reading.maze, {.costs = &read.costs}).value(), &read.costs),
                  7.5)
            << text;
    }
    EXPECT_EQ(read_costs("1 2\n3 4\n\n5 6\n7 8").reading.assumed.at(0).key, "empty-line");
    EXPECT_EQ(read_costs("[[0, 1, 2], [S, 1, G]]").costs.at({2, 0}), 2);
    EXPECT_EQ(read_costs("1,2,3,4\n1,1,1,1").reading.assumed.at(0).key, "labels");
    EXPECT_EQ(read_costs("190\n111").costs.at({1, 0}), 9);
    for (const auto& [text, cause] :
         {std::pair{"1 1\n1 -2", "'-2' at 1,1"},
          {"1 1 nan\n1 1 1", "at 2,0"},
          {"1 -1 0\n1 1 1", "would be free"},
          {"1 w f\n1 1 1", "at 1,0"},
          {"1;2.000;1", "point in 2.000"},
          {"1,,1\n1,1,1", "at 1,0"},
          {"1 1 1\n1 1 1 1", "line 2"},
          {"0,1,2\n1,1,1", "columns' numbers"},
          {"row,A,B\n1,5,5\n2,5,5\n3,5,5", "rows' numbers"},
          {"0,5,5\n1,5,5\n2,5,5", "rows' numbers"},
          {"A =\n 1.0e+03 *\n 1.0000 2.0000\n 1.0000 2.0000", "writematrix"},
          {"1.200;1,5\n1;1", "two ways"},
          {"0;1;2;3\n1;1;1;1", "columns' numbers"},
          {"0\t1\t2\n1\t1\t1", "columns' numbers"},
          {"1,\"1,000\"\n\"2,500\",1", "comma in 1,000"},
          {"1,\"1,000,000\"\n1,\"1,000,000\"", "is no cost"},
          {"start = (0, 1)\nc = [[1, 2], [3, 4]]", "x,y or row,column"},
          {"[[1 2 3 4]\n ...\n [1 2 3 4]]", "left out"}})
        EXPECT_THAT(error_of([given = text] { (void)read_costs(given); }), HasSubstr(cause));
}

}  // namespace
}  // namespace ratrun
