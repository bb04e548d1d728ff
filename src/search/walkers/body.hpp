#pragma once

#include <span>

#include "ratrun/costs.hpp"

/// A wide walker is searched for as a single tile, on a grid of the places where it fits.
namespace ratrun {

/// Throws Error unless a body may have this side.
void check_body(int body);

bool fits(const Grid& grid, Point place, int body);
Grid places_for(const Grid& grid, int body);
/// For each place, the dearest tile under the body.
Costs costs_under(const Costs& costs, int body);

/// Visits the places from which the body would cover that tile.
void for_each_place_over(Point tile, int body, const auto& visit) {
    for (int y = std::max(0, tile.y - body + 1); y <= tile.y; ++y) {
        for (int x = std::max(0, tile.x - body + 1); x <= tile.x; ++x) visit(Point{x, y});
    }
}

/// Those on which the body fits. Throws Error for one that is on a wall or outside, or if there are
/// none.
std::vector<Point> goals_that_fit(const Grid& grid, std::span<const Point> goals, int body);

}  // namespace ratrun
