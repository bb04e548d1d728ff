#include <algorithm>

#include "maze/ends.hpp"
#include "maze/say.hpp"

namespace ratrun {

Tile Maze::tile(Point p) const {
    if (grid.is_wall(p)) return Tile::wall;
    if (p == start) return Tile::start;
    return std::ranges::find(goals, p) != goals.end() ? Tile::goal : Tile::floor;
}

void Maze::set(Point p, Tile tile) {
    grid.set_wall(p, tile == Tile::wall);
    std::erase(goals, p);
    if (tile == Tile::start) start = p;
    if (tile == Tile::goal) goals.push_back(p);
}

void check_ends(const Grid& grid, Point start, std::span<const Point> goals,
                bool goals_may_be_walls) {
    if (!grid.contains(start))
        fail("the start {} is outside the {}x{} maze", start, grid.width(), grid.height());
    if (grid.is_wall(start)) fail("the start {} is on a wall", start);
    check_goals(grid, goals, goals_may_be_walls);
}

void check_goals(const Grid& grid, std::span<const Point> goals, bool may_be_walls) {
    if (goals.empty()) fail("the maze has no goal");
    for (const Point goal : goals) {
        if (!grid.contains(goal))
            fail("the goal {} is outside the {}x{} maze", goal, grid.width(), grid.height());
        if (grid.is_wall(goal) && !may_be_walls) fail("the goal {} is on a wall", goal);
    }
}

}  // namespace ratrun
