#pragma once

#include <vector>

#include "draw/tiles.hpp"

namespace ratrun {

/// Where a maze and the figures at its ends go in a frame on a page. It is open at both ends.
struct PuzzleLayout {
    PuzzleLayout(const Maze& given, const Rect& frame);

    struct End {
        bool is_start;
        Rect place;
        Point cell;
        Point gate;  ///< The cell itself if there is none.
    };

    /// The side of a cell, or of a block, in the frame's units.
    [[nodiscard]] double cell_side() const { return tile * (thin ? 2 : 1); }

    bool thin;
    Maze maze;
    Rect box;  ///< Round it all, in tiles, as the ends' places are.
    std::vector<End> ends;
    double tile;

private:
    void add_end(Point cell, bool is_start, double icon);
};

}  // namespace ratrun
