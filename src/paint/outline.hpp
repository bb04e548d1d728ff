#pragma once

#include <QPainterPath>
#include <QRect>

#include "ratrun/maze.hpp"

/// All painting is in tiles: tile x,y is the unit square whose top left corner is x,y.
namespace ratrun {

inline QRect bounds(const Grid& grid) {
    return {0, 0, grid.width(), grid.height()};
}
inline QRectF square(Point tile) {
    return QRectF(tile.x, tile.y, 1, 1);
}
inline QPointF centre(Point tile) {
    return square(tile).center();
}

/// The walls within `area` as whole shapes, so that they are filled without seams.
QPainterPath wall_outline(const Grid& grid, QRect area, double corner_radius = 0);

/// A line through the tiles' centres, with one segment for each straight run.
QPainterPath line_through(const std::vector<Point>& tiles);

QPainterPath star_shape(QPointF middle, double radius);

/// A triangle of that size, pointing the way of `step`.
QPainterPath arrow_head(QPointF middle, Point step, double size);

}  // namespace ratrun
