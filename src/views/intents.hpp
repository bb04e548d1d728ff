#pragma once

#include "game/rules.hpp"
#include "views/theme.hpp"

/// What the pieces will do, shown before the player moves. In tiles.
namespace ratrun {

/// On the floor: where each cat goes, what a pouncer watches, and where a box would slide.
void draw_intents(Canvas& canvas, const Level& level, const State& state, const Theme& theme);

/// Two bars, as on a pause button, for a cat that will stay where it is.
void draw_standstill(Canvas& canvas, Vec cat);

}  // namespace ratrun
