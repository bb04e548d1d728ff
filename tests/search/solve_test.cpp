#include "support/mazes.hpp"

namespace ratrun {
namespace {

using testing::HasSubstr;

const std::vector<std::string> shortest_solvers{"astar", "bfs"};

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
        EXPECT_EQ(solve(maze, {"astar", observe}), solve(maze, {"astar"}));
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

}  // namespace
}  // namespace ratrun
