#pragma once

#include "draw/cell_shapes.hpp"

/// Turns four arrow keys, or a swipe, into one of up to six passages.

namespace ratrun {

/// The cell beyond the passage that points most nearly that way, if any is within a right angle of
/// it.
std::optional<Point> passage_towards(const CellMaze& maze, Point cell, Vec way);

/// Whether some passage from the cell can be taken with no single arrow, but only with two at once.
bool needs_two_arrows(const CellMaze& maze, Point cell);

/// What each arrow, in the order of `directions`, takes. As many passages as can be have an arrow
/// of their own.
std::array<std::optional<Point>, 4> passages_for_arrows(const CellMaze& maze, Point cell);

}  // namespace ratrun
