#pragma once

#include "draw/cell_shapes.hpp"
#include "draw/tiles.hpp"
#include "game/rules.hpp"
#include "views/theme.hpp"

/// A level as the game shows it, in tiles.
namespace ratrun {

/// How far the frame round the floor reaches beyond the grid.
inline constexpr double scene_margin = 0.3;

/// The floor and the joined-up walls. Everything within `area` is complete; the rest may not be.
void draw_terrain(Canvas& canvas, const AnyMaze& terrain, TileRange area, const Theme& theme);

/// A point in the passage from one state to the next.
struct Moment {
    static constexpr double ending_seconds = 1.6;

    State from;
    State to;
    double progress = 1;
    double ending = 0;  ///< Seconds since the game was won or lost.

    [[nodiscard]] Vec hero(const Level& level) const;
};

/// Goals, cats with their beats and next moves, and the hero.
void draw_cast(Canvas& canvas, const Level& level, const Moment& moment, const Theme& theme);

/// The cat that has just caught the hero, and where it came from.
std::optional<CatStep> catcher(const Level& level, const State& before, const State& caught);

/// A line with an arrow on its first step.
void draw_hint(Canvas& canvas, const AnyMaze& maze, const std::vector<Point>& tiles,
               const Theme& theme);

/// The steps of a route that may cross itself, by number.
void draw_step_numbers(Canvas& canvas, const std::vector<Point>& tiles, const Theme& theme);

/// From tiles to where `draw_level` puts them.
Transform level_placing(const AnyMaze& maze, const Rect& frame);
/// Whether it is small enough to be drawn whole on a card or a button.
bool is_quick_to_draw(const AnyMaze& maze);
/// A whole level at its start, as large as fits in `frame` (in the canvas's own units).
void draw_level(Canvas& canvas, const Level& level, const Rect& frame, const Theme& theme,
                const Route& route = {});

}  // namespace ratrun
