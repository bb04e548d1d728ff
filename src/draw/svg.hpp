#pragma once

#include <string>

#include "draw/graphics.hpp"

namespace ratrun {

/// One page as an SVG file.
std::string svg_of(const Document& document, int page, const Graphics& graphics);

}  // namespace ratrun
