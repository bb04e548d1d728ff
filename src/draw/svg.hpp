#pragma once

#include <string>

#include "draw/graphics.hpp"

namespace ratrun {

/// One page as an SVG file.
std::string svg_of(const Document& document, int page, const Graphics& graphics);

/// For a document with no words or pictures in it, which needs no fonts or codecs.
std::string svg_of(const Document& shapes);

}  // namespace ratrun
