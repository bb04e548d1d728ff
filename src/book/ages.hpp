#pragma once

#include <array>
#include <string_view>

#include "book/paper.hpp"

namespace ratrun {

/// What suits a reader's hand and patience. Lengths are in points.
struct Age {
    std::string_view name;
    double passage;  ///< The narrowest, between the walls' inner edges.
    double wall;
    double waste;   ///< The steps that a pencil should waste, for each cell of the maze.
    double figure;  ///< The side of the figures at the ends, beside a maze 500 wide.
};

inline constexpr std::array ages{
    Age{"3-5", 12 * millimetre, 2.2 * millimetre, 0.08, 84},
    Age{"5-7", 8 * millimetre, 1.5 * millimetre, 0.16, 76},
    Age{"7-9", 6 * millimetre, 1.0 * millimetre, 0.22, 66},
    Age{"9-12", 4 * millimetre, 0.7 * millimetre, 0.26, 56},
    Age{"adult", 3 * millimetre, 0.5 * millimetre, 0.3, 44},
};

}  // namespace ratrun
