#pragma once

#include "draw/cell_shapes.hpp"

namespace ratrun {

/// Of a weave's passages, as a share of a cell.
inline constexpr double pipe_width = 0.72;

/// The narrowest passage of such a grid, as a share of a cell.
double passage_share(GridKind kind);

/// The side of the figures at the ends of a maze in such a frame.
double figure_size(Vec frame);

/// Where a maze, and the arrow and the figure at each end, go in a frame on a page.
struct PuzzleLayout {
    PuzzleLayout(const CellMaze& maze, const Rect& frame);

    struct End {
        std::optional<int> gate;  ///< The side of its cell. Without one the figure is in the cell.
        Vec door;
        Vec out;  ///< From there to the far end of the arrow.
        Rect figure;
    };

    // In the maze's units.
    std::array<End, 2> ends;
    Rect box;
    double cell = 0;  ///< In the frame's units.
};

}  // namespace ratrun
