#pragma once

#include "game/rules.hpp"
#include "maze/plane.hpp"

/// A heading is where a player points: one of `directions`, or the sum of two. These turn it into
/// one of up to six passages.
namespace ratrun {

/// Whether passages may run between the arrows, so that two arrows at once mean something.
bool has_slanted_ways(const AnyMaze& maze);

/// From the centre of one place to that of another.
Spot way_between(const CellGrid& grid, Point from, Point to);

/// The nearest of the four headings or, with `may_slant`, of the eight.
Point heading_of(Spot way, bool may_slant);

/// The place that a heading leads to, unless a wall is in the way. As many of a cell's passages as
/// can be have a single arrow of their own.
std::optional<Point> place_towards(const AnyMaze& maze, Point place, Point heading);

/// The heading that leads to a neighbour: a single arrow if one does.
Point heading_to(const AnyMaze& maze, Point place, Point next);

}  // namespace ratrun
