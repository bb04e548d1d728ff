#pragma once

#include "draw/canvas.hpp"
#include "open/open_picture.hpp"

/// What is drawn over the picture that a maze was read from, in its pixels.
namespace ratrun {

void draw_route_over(Canvas& canvas, const SourcePicture& source, const Maze& maze,
                     const Route& route, Colour colour);

void draw_start_over(Canvas& canvas, Vec at, double room);
void draw_goal_over(Canvas& canvas, Vec at, double room);

Rect area_of_walls(const SourcePicture& source, const Maze& maze);

/// Tints all that was taken for wall.
void draw_walls_over(Canvas& canvas, const SourcePicture& source, const Maze& maze, Colour colour);

/// The whole picture with the route on it.
Document picture_over(const SourcePicture& source, Maze maze, Route route, Colour colour);

}  // namespace ratrun
