#pragma once

#include "draw/path.hpp"
#include "draw/tiles.hpp"

namespace ratrun {

/// The walls within `area` as whole shapes, so that they are filled without seams.
Path wall_outline(const Grid& grid, TileRange area, double corner_radius = 0);

/// A line through the tiles' centres, with one segment for each straight run.
Path line_through(const std::vector<Point>& tiles);

}  // namespace ratrun
