#pragma once

#include <functional>

#include "ratrun/costs.hpp"

namespace ratrun::bench {

/// Finds a route with all its tiles, and gives its cost, or -1.
using Finder = std::function<double(Point start, Point goal)>;

/// `astar_search` on a compressed sparse row graph, with preallocated maps and a stop at the goal.
Finder boost_finder(const Grid& grid, int moves = 4, const Costs* costs = nullptr);

/// With diagonal cost 0, which forbids diagonals.
Finder tcod_finder(const Grid& grid);

/// The checklist form of Prim's algorithm as textbooks write it. Gives the floor tiles made.
std::size_t textbook_prim(int side);

}  // namespace ratrun::bench
