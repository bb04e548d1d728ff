#pragma once

#include "ratrun/costs.hpp"

namespace ratrun {

/// The ends of a route over these places, and the turns that are left when it is pulled straight.
std::vector<Point> waypoints_of(const Route& route, const Grid& places, const Costs* costs);

}  // namespace ratrun
