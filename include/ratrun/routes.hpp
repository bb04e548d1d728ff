#pragma once

#include <functional>
#include <span>

#include "ratrun/control.hpp"
#include "ratrun/maze.hpp"

namespace ratrun {

struct ListOptions {
    Observer observer{};
    Control control{};
};

/// Gets a route's tiles, both ends included and valid during the call. Returns false to stop.
using RouteVisitor = std::function<bool(std::span<const Point>)>;

/// Visits every route that repeats no tile, trying right, down, left and up at each one.
/// Returns false if the visitor stopped it.
bool list_routes(const Maze& maze, const RouteVisitor& visit, const ListOptions& options = {});

}  // namespace ratrun
