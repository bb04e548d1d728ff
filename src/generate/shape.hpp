#pragma once

#include <functional>

#include "ratrun/cells.hpp"

namespace ratrun {

/// A maze of the cells that `is_inside` accepts. Separate pieces are bridged, and the ends lie far
/// apart on the outline. Throws Error for fewer than two cells.
CellMaze generate_in(const std::function<bool(Point)>& is_inside, const GenerateOptions& options);

/// The cells that have a side towards the open air, and not only towards a hole.
std::vector<Point> outline_of(const CellMaze& maze);

/// The tiles that are wall and can be reached from beyond the grid without crossing floor, as the
/// floor of a new grid.
Grid outside_of(const Grid& shape);

}  // namespace ratrun
