#pragma once

#include "vision/filters.hpp"

namespace ratrun {

/// Pieces of ink that may be one maze.
struct Figure {
    Box box;
    std::vector<bool> has;   ///< By label.
    double breadth = 0;      ///< Of its largest piece's strokes.
    bool has_rival = false;  ///< Another of about its size lies beside it.
};

/// The likeliest first: what a frame holds comes before the frame, and all the ink comes last.
std::vector<Figure> figures_in(const Pieces& pieces);

}  // namespace ratrun
