#pragma once

#include "ratrun/maze.hpp"

/// The shapes that a picture's grid has when the wrong ink was taken for wall.
namespace ratrun {

/// 0 for a maze, 1 if that is unclear, and 2 if the paper was read as wall. The outer wall is then
/// a corridor round the floor, which the doors cut in pieces.
int signs_of_inversion(const Grid& grid);

/// Every block is several tiles long.
bool looks_enlarged(const Grid& grid);

/// Bare posts lie at every second line, as the middles of cells do if a drawn route is read as
/// wall.
bool looks_too_fine(const Grid& grid);

}  // namespace ratrun
