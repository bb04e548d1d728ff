#pragma once

#include "game/level.hpp"
#include "views/theme.hpp"

/// The level editor's tools as pictures: in one row or, where that would be cramped, two.
namespace ratrun {

/// Wall, floor and the ends, and then the pieces.
const std::vector<Piece>& editor_tools();

void draw_palette(Canvas& canvas, Vec size, int chosen, const Theme& theme);
/// The nearest.
int tool_at(Vec size, Vec place);

}  // namespace ratrun
