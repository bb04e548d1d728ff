#pragma once

#include "game/score.hpp"
#include "views/theme.hpp"

/// The drawings on menus and cards.
namespace ratrun {

/// Three stars in an arc: earned ones large and solid, the rest small and hollow. A win with help
/// has a tick instead.
void draw_stars(Canvas& canvas, Vec middle, double radius, const Score& score,
                const ThemeSheet& theme);

void draw_padlock(Canvas& canvas, Vec middle, double size, Colour colour);

/// The stars of a win, between the hero and the goal.
void draw_trophy(Canvas& canvas, Vec size, const Score& score, const Theme& theme);

/// The ending, so many seconds in: all the cats come to share the goal.
void draw_feast(Canvas& canvas, Vec size, double seconds, const Theme& theme);
void draw_logo(Canvas& canvas, Vec size, const ThemeSheet& theme);

/// A corner of a maze with one of everything in it.
void draw_poster(Canvas& canvas, Vec size, const Theme& theme);

}  // namespace ratrun
