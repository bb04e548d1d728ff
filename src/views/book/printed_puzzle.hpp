#pragma once

#include "design/maze_picker.hpp"
#include "views/theme.hpp"

namespace ratrun {

struct PrintLook {
    const Theme& theme;
    Colour ink = black;
    bool mascots = true;
    std::optional<double> wall_width{};  ///< In points.
};

/// As large as fits in the frame, which is in points. Returns the area that it covers.
Rect draw_puzzle(Canvas& canvas, const Rect& frame, const Puzzle& puzzle, bool solved,
                 const PrintLook& look);

/// Four stars in a row that ends at `right`, full up to the band.
void draw_band_stars(Canvas& canvas, Vec right, double size, Band band, Colour ink);

}  // namespace ratrun
