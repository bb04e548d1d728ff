#pragma once

#include <memory>
#include <string_view>

#include "ratrun/cells.hpp"

namespace ratrun {

/// The engine's access to a maze's cells, without the checks of `join`.
struct CellBits {
    static std::vector<std::uint8_t>& all(CellMaze& maze) { return maze.flags_; }
    static const std::vector<std::uint8_t>& all(const CellMaze& maze) { return maze.flags_; }

    static unsigned open_sides(const CellMaze& maze, Point cell) {
        return maze.flags_of(cell) & CellMaze::all_sides;
    }
    static int exits(const CellMaze& maze, Point cell) {
        return std::popcount(open_sides(maze, cell));
    }

    /// In a weave, a passage to the cell beyond a neighbour goes through that one if it is unused,
    /// and else under it.
    static void carve(CellMaze& maze, Point a, Point b) {
        const int side = maze.grid_.side_towards(a, b);
        of(maze, a) |= 1U << side;
        of(maze, b) |= 1U << maze.grid_.side_towards(b, a);
        if (maze.grid_.kind != GridKind::weave || maze.grid_.beside(a, side) == b) return;
        std::uint8_t& between = of(maze, maze.grid_.beside(a, side));
        between |= between == 0 ? 1U << side | 1U << (side ^ 2) : CellMaze::bridge;
    }

    static void close(CellMaze& maze, Point cell, int side) {
        if (!maze.is_open(cell, side)) return;
        const Point other = maze.through(cell, side);
        const Point next = maze.grid_.beside(cell, side);
        if (other != next) of(maze, next) &= ~CellMaze::bridge;
        of(maze, cell) &= ~(1U << side);
        of(maze, other) &= ~(1U << maze.grid_.side_towards(other, cell));
    }

    /// Its sides must be closed.
    static void remove(CellMaze& maze, Point cell) { of(maze, cell) = CellMaze::missing; }

private:
    static std::uint8_t& of(CellMaze& maze, Point cell) {
        return maze.flags_[maze.grid_.number(cell)];
    }
};

/// Null where a maze is made of tiles.
using SharedCells = std::shared_ptr<const CellMaze>;

/// Throws Error for an unknown name.
GridKind grid_named(std::string_view name);
std::string name_of(GridKind kind);

/// Throws Error unless a generated maze may have this grid.
void check_grid(const CellGrid& grid);

/// Throws Error unless both ends are cells of the maze.
void check_cell_ends(const CellMaze& maze);

/// Whether both ends of every passage agree about it, as they do unless its bits were set directly.
bool has_sound_passages(const CellMaze& maze);

/// Rounded, so that it compares alike on every machine.
std::int64_t squared_distance(const CellGrid& grid, Point a, Point b);
double straight_line(const CellGrid& grid, Point a, Point b);

/// Visits each two neighbours once.
void for_each_wall(const CellGrid& grid, const auto& visit) {
    grid.for_each([&](Point cell) {
        for (int side = 0, sides = grid.sides(cell); side < sides; ++side) {
            const Point next = grid.beside(cell, side);
            if ((next.y != cell.y ? next.y > cell.y : next.x > cell.x) && grid.contains(next))
                visit(cell, side, next);
        }
    });
}

/// With a tile of floor for each cell, and nothing of the passages.
Maze frame_of(const CellMaze& maze);

/// The cells between thin walls or, where the walls are not thin, the floor tiles as cells.
CellMaze cells_of(const Maze& maze);

/// Of a square grid.
Maze tiles_of(const CellMaze& maze);

/// Saves and golden tests hold these, so it never changes.
std::uint64_t fingerprint(const CellMaze& maze);

}  // namespace ratrun
