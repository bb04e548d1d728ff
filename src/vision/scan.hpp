#pragma once

#include "vision/picture.hpp"

namespace ratrun {

/// None, or one of twelve hues from red round to pink.
using Tint = std::uint8_t;
inline constexpr Tint red_tint = 1;
inline constexpr Tint green_tint = 5;

/// Of a colour that is not grey.
Tint tint_of(std::uint32_t argb);

/// Neighbouring hues are alike, since a colour may lie between two.
constexpr bool are_alike(Tint a, Tint b) {
    return a == 0 || b == 0 ? a == b : (a + 13 - b) % 12 <= 2;
}

/// A picture at a size that is quick to work on.
struct Shrunk {
    explicit Shrunk(const Pixels& pixels);

    int factor;
    Plane<std::uint32_t> colours;  ///< Opaque, and smoothed if they were noisy.
};

/// How a picture stands out from its paper, as if it were evenly lit.
struct Scan {
    /// Ink is lighter than the paper if `light`, and no broader than `broadest` of the picture.
    Scan(const Shrunk& picture, bool light, double broadest, const std::vector<Retouch>& retouches);

    /// In the channel where it differs most, so that yellow is as strong as black.
    Levels strength;
    /// In the channel where it differs least, so that black shows against any colour.
    Levels blackness;
    Plane<Tint> tints;
    int full = 0;   ///< The strength in the middle of a bold line.
    int noise = 0;  ///< Bare paper stays below this.
};

}  // namespace ratrun
