#include "maze/lattice.hpp"

#include "maze/geometry.hpp"

namespace ratrun {

bool has_thin_walls(const Maze& maze) {
    const Grid& grid = maze.grid;
    if (grid.width() % 2 == 0 || grid.height() % 2 == 0 || grid.width() < 3 || grid.height() < 3)
        return false;
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            if (is_cell({x, y}) || grid.is_wall({x, y})) continue;
            // A gap must be in a wall, and lead to a cell or out of the maze on both sides.
            const Point step = y % 2 == 0 ? Point{0, 1} : Point{1, 0};
            const auto blocks = [&](Point p) { return grid.contains(p) && grid.is_wall(p); };
            if ((x + y) % 2 == 0 || blocks(Point{x, y} + step) || blocks(Point{x, y} - step))
                return false;
        }
    }
    return true;
}

bool has_solid_cells(const Grid& grid) {
    for (int y = 1; y < grid.height(); y += 2) {
        for (int x = 1; x < grid.width(); x += 2) {
            if (grid.is_wall({x, y})) return true;
        }
    }
    return false;
}

Maze with_ends_in_cells(Maze maze) {
    maze.start = nearest_cell(maze.grid, maze.start);
    for (Point& goal : maze.goals) goal = nearest_cell(maze.grid, goal);
    return maze;
}

}  // namespace ratrun
