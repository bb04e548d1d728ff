#pragma once

#include <optional>

#include "vision/figures.hpp"
#include "vision/scan.hpp"

namespace ratrun {

/// The straight edges of ink that run roughly down a picture, or across it.
struct Edges {
    struct Sample {
        Spot at;
        bool is_route = false;  ///< It has the one colour that differs from the walls'.
        bool rising = false;    ///< The ink is to its right, or below it.
    };

    std::vector<Sample> samples;
    /// They meet in the distance: the line through u on the figure's middle row, or column, has the
    /// slope `lean + fan * u`, with u from the figure's middle.
    double lean = 0;
    double fan = 0;
};

/// Nothing unless a good part of the figure's edges are such.
std::optional<Edges> find_edges(const Scan& scan, int level, const Pieces& pieces,
                                const Figure& figure, bool upright);

}  // namespace ratrun
