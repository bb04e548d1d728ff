#pragma once

#include "lab/timeline.hpp"

namespace ratrun {

/// To two decimal places at most.
std::string figure(double number);

/// One plain sentence about the latest step.
Message sentence(const Timeline& timeline);

/// What is known about a tile at this step.
Message details(const Timeline& timeline, Point tile);

/// How a solver is doing, and at the end whether its route is the best.
Message verdict(const Timeline& timeline);

}  // namespace ratrun
