#pragma once

#include "ratrun/control.hpp"
#include "vision/signs.hpp"

namespace ratrun {

struct Way {
    std::vector<Point> pixels;
    /// Where it crosses what may be a wall, or squeezes through what may be a flaw in one.
    std::optional<Point> doubt{};
    bool is_blocked = false;  ///< What it crosses is as strong as any wall.
};

/// Takes the signs under the ends out of the walls.
void clear_signs(Walls& walls, const Signs& signs, std::span<const Point> ends);

/// Without the lines of another colour, if there are some, but too few to be walls.
std::optional<Walls> without_drawn_route(Walls walls, const Arena& arena, const Signs& signs);

/// Rounds off a way's corners, as far as there is room.
std::vector<Spot> smoothed(const std::vector<Point>& way, const Walls& walls);

/// The cheapest way, where walls, narrow places and the outside are dear but never shut.
Way find_way(const Walls& walls, const Arena& arena, Point start, Point goal,
             const Control& control);

}  // namespace ratrun
