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

/// An end's opening in the outer wall.
struct Gate {
    Point cell;
    int side = 0;
    double reach = 0;  ///< From that side to the outer wall, where a drawn shape lies further out.
};

/// Of a weave's passages, as a share of a cell.
inline constexpr double pipe_width = 0.72;

/// The narrowest gap between two walls' middles. In hexagons and rings that is a door.
constexpr double passage_share(GridKind kind) {
    return kind == GridKind::weave   ? pipe_width
           : kind == GridKind::round ? 0.78
           : kind == GridKind::hex   ? 0.577
                                     : 1;
}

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
