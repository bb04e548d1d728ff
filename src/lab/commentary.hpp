#pragma once

#include "lab/timeline.hpp"

namespace ratrun {

/// One plain sentence about the latest step.
Message sentence(const Timeline& timeline);

/// What is known about a tile at this step.
Message details(const Timeline& timeline, Point tile);

/// How a solver is doing, and at the end whether its route is the shortest.
Message verdict(const Timeline& timeline);

}  // namespace ratrun
