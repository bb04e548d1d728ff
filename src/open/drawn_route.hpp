#pragma once

#include "any/any_maze.hpp"

namespace ratrun {

/// The route that the maze's own file shows, or an empty one.
Route drawn_route(const AnyMaze& maze, std::string_view file);

/// The value of "route" if this is JSON that has one, and otherwise all of it.
std::string_view route_field_of(std::string_view text);

}  // namespace ratrun
