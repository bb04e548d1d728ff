#pragma once

#include "draw/canvas.hpp"
#include "ratrun/routes.hpp"

namespace ratrun {

/// A count in groups of three digits, between which a long one can wrap.
std::string grouped(const std::string& digits);

/// A bar for the routes of each length.
void draw_length_chart(Canvas& canvas, Vec size, const RouteCount& count, Colour ink);

}  // namespace ratrun
