#pragma once

#include <optional>
#include <span>

#include "vision/filters.hpp"

namespace ratrun {

using Colours = Plane<std::uint32_t>;

/// How much each pixel looks like wall. Nothing is decided yet, so nothing is closed for good.
struct Walls {
    static constexpr int usual = 128;    ///< The strength along the middle of a usual wall.
    static constexpr int certain = 255;  ///< That of one which a person drew.

    Levels strength;
    double half = 0;       ///< Of a usual passage's width, in pixels.
    double wide_half = 0;  ///< Of the widest tenth.
    double thickness = 0;  ///< Of a usual wall.
    double contrast = 0;   ///< How far such a wall is below the floor, as a share of the floor.
    bool are_light = false;

    [[nodiscard]] Levels stronger_than(double share) const {
        return mask_of(strength.box, [&](Point p) { return strength[p] > share * usual; });
    }
};

/// `ends` are those that are known. They say where to look, and that a path is floor.
Walls find_walls(const Colours& picture, std::span<const Point> ends,
                 std::optional<bool> are_light);

/// Whether ink runs straight through the pixel for so long, as a wall does and a mark does not.
bool is_on_a_line(const Walls& walls, Point p, double length);

/// How far the pixels along the middle of each passage are from its walls.
std::vector<float> half_widths(const Levels& ink, const Levels& region);

}  // namespace ratrun
