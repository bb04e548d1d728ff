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

}  // namespace
}  // namespace ratrun
