#pragma once

#include <functional>
#include <optional>

#include "any/any_maze.hpp"
#include "draw/path.hpp"
#include "draw/tiles.hpp"

/// Where the cells of any grid lie, in the units of `CellGrid::centre`.

namespace ratrun {

inline Vec centre(const CellGrid& grid, Point cell) {
    const auto [x, y] = grid.centre(cell);
    return {x, y};
}

/// A straight line or, with a radius, an arc of less than half a circle round the grid's middle.
struct CellEdge {
    Vec from;
    Vec to;
    int radius = 0;
};

CellEdge edge_of(const CellGrid& grid, Point cell, int side);
/// The middle of that edge.
Vec door_of(const CellGrid& grid, Point cell, int side);
/// A unit long, through the door.
Vec outwards(const CellGrid& grid, Point cell, int side);
Path shape_of(const CellGrid& grid, Point cell);

/// Continues a path to `end`, along the shorter arc round `middle`.
void arc_to(Path& path, Vec middle, Vec end);

Rect bounds(const CellGrid& grid);
/// Of the cells that it has.
Rect bounds(const CellMaze& maze);
inline Rect bounds(const AnyMaze& maze) {
    return maze.cells ? bounds(*maze.cells) : bounds(maze.grid);
}

/// The grid of this kind that about fills so much room.
CellGrid grid_within(GridKind kind, Vec room);

std::optional<Point> cell_at(const CellGrid& grid, Vec place);
/// The same, but it may lie outside the grid.
inline Point place_at(const CellGrid& grid, Vec place) {
    return grid.kind == GridKind::square ? tile_under(place)
                                         : cell_at(grid, place).value_or(Point{-1, -1});
}

/// Visits each cell whose centre lies in the area.
void for_each_cell_in(const CellGrid& grid, const Rect& area,
                      const std::function<void(Point)>& visit);

/// The side by which an end opens to the page, with no cell in the way beyond; the nearest to
/// `towards` if there are several.
std::optional<int> way_out(const CellMaze& maze, Point cell, Vec towards);

}  // namespace ratrun
