#pragma once

#include "draw/canvas.hpp"
#include "draw/tiles.hpp"

namespace ratrun {

/// A maze in plain lines or blocks. Both are drawn with tile centres one unit apart and tile 0,0
/// centred on 0.5,0.5, as everywhere, so a cell between thin walls is two units wide.
struct PlainLook {
    bool thin = true;
    double wall_width = 0.25;  ///< Of thin walls, in tiles.
    Colour wall = black;
    Colour floor = white;
    Colour route = rgb(0x2F6FED);
};

/// The tiles at a pixel each or, if that is more than `most` a side, a sample of them.
Bitmap thumbnail(const Grid& grid, TileRange tiles, int most, Colour floor, Colour wall);

void draw_plain_walls(Canvas& canvas, const Grid& grid, const PlainLook& look);

/// `room` is the width of a passage.
void draw_plain_route(Canvas& canvas, const Route& route, Colour colour, double room);

/// A green disc on the start and a red square on each goal.
void draw_plain_ends(Canvas& canvas, const Maze& maze, double room);

}  // namespace ratrun
