#pragma once

#include "ratrun/cells.hpp"

namespace ratrun {

/// The cell that breadth-first search reaches last. Doing it twice gives the two ends of a perfect
/// maze's longest route. Codes depend on the order of the search.
Point farthest_cell(Grid unseen, Point from, const Control& control);
Point farthest_cell(const CellMaze& maze, Point from, const Control& control);

}  // namespace ratrun
