#include "maze/lattice.hpp"

#include "maze/geometry.hpp"
#include "maze/grid_bits.hpp"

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

Border border_of(const Grid& grid, int inset) {
    const Point last{grid.width() - 1 - inset, grid.height() - 1 - inset};
    Border border;
    for (int y = inset; y <= last.y; ++y) {
        const bool whole_row = y == inset || y == last.y;
        for (int x = inset; x <= last.x; x += whole_row ? 1 : std::max(1, last.x - inset)) {
            ++border.tiles;
            border.floor += grid.is_floor({x, y});
            border.open_corners +=
                whole_row && (x == inset || x == last.x) && grid.is_floor({x, y});
        }
    }
    return border;
}

Grid reachable_from(const Grid& grid, Point start) {
    Grid reached = solid_grid(grid.width(), grid.height());
    for (std::vector<Point> pending{start}; !pending.empty();) {
        const Point at = pending.back();
        pending.pop_back();
        if (grid.is_wall(at) || reached.is_floor(at)) continue;
        GridBits::open(reached, at);
        for (const Point step : directions) pending.push_back(at + step);
    }
    return reached;
}

bool is_outlined_shape(const Maze& maze) {
    if (maze.goals.empty() || !has_thin_walls(maze) || !has_solid_cells(maze.grid)) return false;
    bool sealed = true;
    GridBits::for_each(maze.grid,
                       [&](Point tile) { sealed &= is_cell(tile) || exits(maze.grid, tile) == 2; });
    return sealed && with_ends_in_cells(maze) == maze &&
           reachable_from(maze.grid, maze.start) == maze.grid;
}

}  // namespace ratrun
