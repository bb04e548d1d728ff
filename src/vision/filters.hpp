#pragma once

#include "maze/plane.hpp"

namespace ratrun {

/// With everything dark that is narrower than the window filled in from its surroundings.
Levels closed(const Levels& levels, int window);

inline constexpr int fifths = 5;

/// To the nearest set pixel, in fifths of a pixel and to within a tenth of the true distance.
Plane<std::uint16_t> distances_to(const Levels& mask);

/// The parts of a mask that hang together, corners included.
struct Pieces {
    struct Piece {
        Box box;
        int pixels = 0;
        int runs = 0;  ///< Along the rows.

        [[nodiscard]] double breadth() const { return 1.0 * pixels / runs; }
    };

    explicit Pieces(const Levels& mask);

    Plane<std::uint32_t> labels;
    std::vector<Piece> all;  ///< By label; the first is empty, and stands for what is not set.
};

}  // namespace ratrun
