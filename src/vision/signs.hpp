#pragma once

#include "vision/arena.hpp"
#include "vision/scan.hpp"

namespace ratrun {

/// Something that was put on or beside a maze, and is no wall: a dot, a ring, a word, an arrow or a
/// figure.
struct Sign {
    Box box;
    Point middle;
    Tint tint = 0;
    bool is_inside = false;
    bool is_bold =
        false;  ///< Coloured, or solid and round; a plain stroke may be a loose piece of wall.
    int pixels = 0;
};

struct Signs {
    std::vector<Sign> all;
    Plane<std::uint32_t> labels;  ///< The number of the sign plus one.
    Levels colouring;             ///< What has a colour that is neither the floor's nor the walls'.
};

Signs find_signs(const Colours& picture, const Walls& walls, const Arena& arena);

}  // namespace ratrun
