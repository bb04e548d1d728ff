#pragma once

#include "vision/passages.hpp"

namespace ratrun {

/// From a place to the nearest floor, or from outside to the nearest doorway, round any walls.
/// Empty if there is no way.
std::vector<Point> way_in(const Passages& passages, const Levels& floor,
                          const std::vector<Doorway>& doorways, Point from);

/// A way over the floor that keeps to the middle of the passages. Empty if there is none.
std::vector<Point> centred_way(const Passages& passages, const Levels& floor, Point start,
                               Point goal, const Control& control);

/// With its corners rounded, as far as the walls let them be.
std::vector<Spot> smoothed(const Passages& passages, const std::vector<Point>& way);

/// Every pixel along the line, each beside the last.
Route pixels_along(const std::vector<Spot>& line);

}  // namespace ratrun
