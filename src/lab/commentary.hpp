#pragma once

#include "lab/timeline.hpp"

namespace ratrun {

/// Whether the algorithm's tiles have an H, and an F besides.
bool has_h(const Recording& recording);
bool has_f(const Recording& recording);

/// One plain sentence about the latest step.
Message sentence(const Timeline& timeline);

/// What is known about a tile at this step.
Message details(const Timeline& timeline, Point tile);

/// How a solver is doing, and at the end whether its route is the shortest.
Message verdict(const Timeline& timeline);

}  // namespace ratrun
