#pragma once

#include <array>

#include "book/book_plan.hpp"
#include "book/paper.hpp"

/// What a print-on-demand press accepts. The figures are KDP's.
namespace ratrun {

// In points, each a little over the press's least, so that no rounding takes it under.
inline constexpr double least_line = 0.8;
inline constexpr double least_type = 7.1;

inline constexpr double cover_bleed = 9;

inline constexpr std::array<std::string_view, 3> cover_layouts{"picture", "pages", "parade"};
inline constexpr std::array<std::string_view, 5> cover_palettes{"sky", "sun", "berry", "forest",
                                                                "night"};

std::vector<std::string> trim_names();

struct Cover {
    double spine = 0;  ///< In points.
    int layout = 0;    ///< In `cover_layouts`.
    int palette = 0;
};

struct BoundBook {
    Paper paper;  ///< With the gutter that so many pages need.
    Cover cover;
    bool is_in_colour = false;  ///< Whether its paper is.
};

/// For a plan that has a trim. Throws Error for what the press would reject.
BoundBook bound_book(const BookPlan& plan, std::size_t pages);

}  // namespace ratrun
