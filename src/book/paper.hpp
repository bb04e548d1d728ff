#pragma once

#include <string_view>

#include "draw/geometry.hpp"

namespace ratrun {

inline constexpr double millimetre = 72 / 25.4;

/// In points, or negative if it is no length. A bare number is in `usual_unit`s.
double length_of(std::string_view text, double usual_unit);

/// Where things go on a book's pages, in points.
struct Paper {
    Vec size;
    double binding = 0;  ///< Added to the inner margin: the left of odd pages, the right of even.

    /// Takes "a4", "letter" and the like or "6x9in", and "12mm" or "0.5in". Throws Error.
    static Paper parse(std::string_view size, std::string_view binding);

    /// Within the margins; pages count from 0.
    [[nodiscard]] Rect content(int page) const;
    /// Type and spacing shrink with a small page.
    [[nodiscard]] double type_scale() const;
    [[nodiscard]] Rect heading(int page) const;
    [[nodiscard]] Rect footer(int page) const;
    /// One of `per_page` places for a maze with its captions.
    [[nodiscard]] Rect slot(int page, int per_page, int place) const;
};

}  // namespace ratrun
