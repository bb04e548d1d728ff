#pragma once

#include "draw/canvas.hpp"
#include "ratrun/control.hpp"

namespace ratrun {

/// A GIF that shows the document's pages in turn, for ever.
std::string gif_of(const Document& document, const Control& control);

}  // namespace ratrun
