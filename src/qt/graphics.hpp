#pragma once

#include "draw/graphics.hpp"

class QFont;

namespace ratrun {

const Graphics& qt_graphics();

/// Text and PDF need an application object. Makes one that needs no display, if there is none.
void need_fonts();

/// Text is set at this size and scaled, so that its spacing is not rounded to whole units.
inline constexpr int set_size = 100;
QFont set_font();

}  // namespace ratrun
