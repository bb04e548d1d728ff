#pragma once

#include "game/score.hpp"
#include "views/theme.hpp"

/// The drawings on menus and cards.
namespace ratrun {

/// Three stars in an arc: earned ones large and solid, the rest small and hollow. A win with help
/// has a tick instead. They land one by one, in the first second or so.
void draw_stars(Canvas& canvas, Vec middle, double radius, const Score& score,
                const ThemeSheet& theme, double seconds = 60);

void draw_padlock(Canvas& canvas, Vec middle, double size, Colour colour);

/// The ending, so many seconds in: all the cats come to share the goal.
void draw_feast(Canvas& canvas, Vec size, double seconds, const Theme& theme);
void draw_logo(Canvas& canvas, Vec size, const ThemeSheet& theme);

}  // namespace ratrun
