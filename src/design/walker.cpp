#include "design/walker.hpp"

#include <algorithm>

#include "maze/cell_bits.hpp"
#include "maze/watch.hpp"

namespace ratrun {
namespace {

constexpr int cells_in_sight = 3;

/// Whether all that lies past the step from `from` to `cell` ends within `depth` cells, short of
/// the target.
// NOLINTNEXTLINE(misc-no-recursion): `depth` is small.
bool is_seen_to_end(const CellMaze& maze, Point from, Point cell, Point target, int depth) {
    if (cell == target || depth == 0) return false;
    for (int side = 0; side < maze.grid().sides(cell); ++side) {
        if (!maze.is_open(cell, side)) continue;
        const Point next = maze.through(cell, side);
        if (next != from && !is_seen_to_end(maze, cell, next, target, depth - 1)) return false;
    }
    return true;
}

/// It gives up after `most` steps.
std::size_t steps_walked(const CellMaze& maze, Point from, Point target, bool ties_go_last,
                         std::size_t most, Pacer& pacer) {
    const CellGrid& grid = maze.grid();
    std::vector<bool> visited(grid.count());
    std::vector<std::uint8_t> sides_back;
    std::size_t steps = 0;
    for (Point at = from; at != target && steps < most; ++steps, pacer.tick()) {
        visited[grid.number(at)] = true;
        std::optional<Point> best;
        maze.for_each_way(at, [&](Point next) {
            if (visited[grid.number(next)] ||
                is_seen_to_end(maze, at, next, target, cells_in_sight))
                return;
            if (!best || squared_distance(grid, next, target) <
                             squared_distance(grid, *best, target) + ties_go_last)
                best = next;
        });
        if (best) {
            sides_back.push_back(grid.side_towards(*best, at));
            at = *best;
        } else {
            at = maze.through(at, sides_back.at(sides_back.size() - 1));
            sides_back.pop_back();
        }
    }
    return steps;
}

}  // namespace

std::size_t pencil_steps(const CellMaze& maze, const Control& control) {
    Pacer pacer(control, 0);
    std::size_t least = SIZE_MAX;
    for (const bool ties_go_last : {false, true}) {
        least = steps_walked(maze, maze.start, maze.goal, ties_go_last, least, pacer);
        least = steps_walked(maze, maze.goal, maze.start, ties_go_last, least, pacer);
    }
    return least;
}

}  // namespace ratrun
