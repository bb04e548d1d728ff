#pragma once

#include <array>
#include <cstdlib>

#include "ratrun/maze.hpp"

namespace ratrun {

/// Right, down, left, up: the order in which every algorithm tries them.
inline constexpr std::array<Point, 4> directions{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

constexpr int opposite(int direction) {
    return direction ^ 2;
}

/// The direction of the straight line from `from` to `to`.
constexpr int direction_to(Point from, Point to) {
    if (to.x != from.x) return to.x > from.x ? 0 : 2;
    return to.y > from.y ? 1 : 3;
}

inline int manhattan(Point a, Point b) {
    return std::abs(a.x - b.x) + std::abs(a.y - b.y);
}

constexpr bool in_reading_order(Point a, Point b) {
    return a.y != b.y ? a.y < b.y : a.x < b.x;
}

constexpr Point midpoint(Point a, Point b) {
    return {(a.x + b.x) / 2, (a.y + b.y) / 2};
}

constexpr bool is_cell(Point tile) {
    return (tile.x & tile.y & 1) != 0;
}

/// The tile if it is a cell, or else one beside it.
inline Point nearest_cell(const Grid& grid, Point tile) {
    return {std::min(tile.x | 1, grid.width() - 2), std::min(tile.y | 1, grid.height() - 2)};
}

inline std::size_t area(const Grid& grid) {
    return static_cast<std::size_t>(grid.width()) * grid.height();
}

/// The tile's number in reading order.
inline std::size_t index_of(const Grid& grid, Point p) {
    return static_cast<std::size_t>(p.y) * grid.width() + p.x;
}

inline int exits(const Grid& grid, Point p) {
    int count = 0;
    for (const Point step : directions) count += grid.is_floor(p + step);
    return count;
}

/// A tile, or a grid's size, in the unit that people see.
constexpr Point shown(Unit unit, Point tile) {
    return unit == Unit::cell ? cell_of_tile(tile) : tile;
}

constexpr int tiles_a_step(Unit unit) {
    return unit == Unit::cell ? 2 : 1;
}

inline Point shown_size(const Maze& maze) {
    return shown(maze.unit, {maze.grid.width(), maze.grid.height()});
}

}  // namespace ratrun
