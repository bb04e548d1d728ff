#pragma once

#include "ratrun/maze.hpp"

namespace ratrun {

/// Whether the grid can be drawn as cells with thin walls: odd sides, and a post at every corner.
bool has_thin_walls(const Maze& maze);

/// Whether some cell is itself wall, as outside a shaped maze.
bool has_solid_cells(const Grid& grid);

/// With an end that lies in a gap of a thin wall moved to a cell beside it.
Maze with_ends_in_cells(Maze maze);

/// The outermost ring of tiles.
struct Border {
    int tiles = 0;
    int floor = 0;
    int open_corners = 0;
};

/// With an `inset`, of what is left once that many rings are peeled off.
Border border_of(const Grid& grid, int inset = 0);

/// The floor that can be walked to from `start`.
Grid reachable_from(const Grid& grid, Point start);

/// Whether thin walls alone show it: they enclose the start's floor, and there is no other.
bool is_outlined_shape(const Maze& maze);

}  // namespace ratrun
