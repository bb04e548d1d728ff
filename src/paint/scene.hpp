#pragma once

#include "game/rules.hpp"
#include "paint/theme.hpp"

/// A level as the game shows it, in tiles.
namespace ratrun {

/// How far the frame round the floor reaches beyond the grid.
inline constexpr double scene_margin = 0.3;

/// The floor and the joined-up walls. Everything within `area` is complete; the rest may not be.
void paint_terrain(QPainter& painter, const Grid& grid, QRect area, const Theme& theme);

/// A point in the passage from one state to the next.
struct Moment {
    State from;
    State to;
    double progress = 1;
    double ending = 0;  ///< Seconds since the game was won or lost.

    [[nodiscard]] QPointF hero() const;
};

/// Goals, cats with their beats and next moves, and the hero.
void paint_cast(QPainter& painter, const Level& level, const Moment& moment, const Theme& theme);

/// A dotted line with an arrow on its first step.
void paint_hint(QPainter& painter, const std::vector<Point>& tiles, const Theme& theme);

/// A whole level at its start, as large as fits in `frame` (in the painter's own units).
void paint_level(QPainter& painter, const Level& level, const QRectF& frame, const Theme& theme,
                 const Route& route = {});

}  // namespace ratrun
