#pragma once

#include "draw/canvas.hpp"
#include "open/open_picture.hpp"

/// What is drawn over the picture that a maze was read from, in its pixels.
namespace ratrun {

/// The first `share` of the way, if there is one.
void draw_way_over(Canvas& canvas, const Tracing& tracing, Colour colour, double share = 1);
void draw_ends_over(Canvas& canvas, Vec start, Vec goal, double room);

Rect area_of_walls(const SourcePicture& source);

/// Tints all that was taken for wall or, where the way is blocked, the floor on its two sides.
void draw_reading_over(Canvas& canvas, const SourcePicture& source);

/// The part of the picture that was read, with the route on it.
Document picture_over(const SourcePicture& source, Maze maze, Route route, Colour colour);

}  // namespace ratrun
