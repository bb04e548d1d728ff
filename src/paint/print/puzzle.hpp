#pragma once

#include <QPainter>

#include "game/designer.hpp"
#include "paint/theme.hpp"

namespace ratrun {

/// The side of a cell, or of a block, when the maze is drawn in `frame`.
double cell_side(const Maze& maze, const QRectF& frame);

/// Draws the maze for a pencil: open at both ends, with the theme's hero and goal beside them.
/// Returns the area that it covers.
QRectF paint_puzzle(QPainter& painter, const QRectF& frame, const Design& design, bool solved,
                    const Theme& theme);

}  // namespace ratrun
