#pragma once

#include "maze/plane.hpp"

namespace ratrun {

inline double apart(Point a, Point b) {
    return Spot{1.0 * (a.x - b.x), 1.0 * (a.y - b.y)}.length();
}

/// With everything dark that is narrower than the window filled in from its surroundings.
Levels closed(const Levels& levels, int window);

/// The mean of the square that reaches so far round each pixel.
Levels blurred(const Levels& levels, int reach);

/// Colours at `scale` times their size, averaged where that is smaller.
Plane<std::uint32_t> resized(const Plane<std::uint32_t>& colours, double scale);

inline constexpr int fifths = 5;

/// To the nearest set pixel, in fifths of a pixel and to within a tenth of the true distance.
Plane<std::uint16_t> distances_to(const Levels& mask);

/// The pixels within a distance of a set one.
Levels spread(const Levels& mask, double distance);
/// The set pixels that are farther than that from every other.
Levels shrunk(const Levels& mask, double distance);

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
