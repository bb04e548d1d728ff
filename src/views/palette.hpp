#pragma once

#include "views/theme.hpp"

/// The level editor's tools as pictures: in one row or, where that would be cramped, two.
namespace ratrun {

inline constexpr std::string_view tool_symbols = "#.SGzTHFPCB_=O";

void draw_palette(Canvas& canvas, Vec size, int chosen, const Theme& theme);
/// The nearest.
int tool_at(Vec size, Vec place);

}  // namespace ratrun
