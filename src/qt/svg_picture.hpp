#pragma once

#include <QImage>
#include <string_view>

namespace ratrun {

/// Draws an SVG file, without anything that it refers to. Throws Error if it cannot.
QImage draw_svg(std::string_view bytes);

}  // namespace ratrun
