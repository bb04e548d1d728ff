#pragma once

#include "vision/fitted.hpp"

namespace ratrun {

/// What lies where a wall could, between two posts of a fitted lattice. A wall is a ridge: it is
/// darker than both its sides, which a route that crosses it, a filled cell and a shadow are not.
struct Slot {
    std::vector<std::uint8_t> ridge;  ///< At even steps along it.
    Tint tint = 0;
    /// Ink that leaves it for the middle of a cell: the sign of a wall that the lattice has missed.
    int spurs = 0;

    Slot() = default;
    /// Tile 2x,2y is the post at x,y.
    Slot(const Fit& fit, Point tile);

    /// That nearly all of it reaches.
    [[nodiscard]] int height() const { return quantile(ridge, 0.13); }
    /// The share of it that is higher.
    [[nodiscard]] double cover(int level) const;
};

/// The clear gaps in slots' sorted heights, lowest first: each may part the open ones from walls.
std::vector<int> levels_between(const std::vector<int>& heights, int full);

}  // namespace ratrun
