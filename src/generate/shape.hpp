#pragma once

#include "ratrun/generate.hpp"

namespace ratrun {

/// A maze whose cells are the floor of `shape`, which also gives the size. Separate pieces are
/// bridged, and the ends lie far apart on the outline. Throws Error for fewer than two cells.
Maze generate_in(Grid shape, GenerateOptions options);

/// The tiles that are wall and can be reached from beyond the grid without crossing floor, as the
/// floor of a new grid.
Grid outside_of(const Grid& shape);

}  // namespace ratrun
