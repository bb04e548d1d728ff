#pragma once

#include <span>

#include "draw/canvas.hpp"
#include "draw/cell_shapes.hpp"

/// A maze of cells in lines, in the units of `CellGrid::centre`. A weave is drawn as pipes.

namespace ratrun {

struct CellLook {
    double wall_width = 0.12;
    Colour wall = black;
    Colour floor = white;
    std::vector<Gate> gates{};
    double rounding = 0;  ///< Of corners.
    bool shades_weave = true;
};

/// Everything within `area` is complete; the rest may not be.
void draw_cell_walls(Canvas& canvas, const CellMaze& maze, const Rect& area, const CellLook& look);

/// A smooth line through the doors, which goes under a bridge where its passage does. It runs on
/// through a gate at either end.
Path line_along(const CellMaze& maze, std::span<const Point> cells,
                const std::vector<Gate>& gates = {});

/// A green disc on the start and a red square on the goal.
void draw_cell_ends(Canvas& canvas, const CellMaze& maze);

}  // namespace ratrun
