#include "maze/cell_bits.hpp"
#include "maze/geometry.hpp"
#include "maze/grid_bits.hpp"
#include "maze/lattice.hpp"
#include "maze/random.hpp"
#include "maze/say.hpp"

namespace ratrun {

CellMaze::CellMaze(CellGrid grid) : grid_(grid) {
    grid.kind == GridKind::square ? check_size(grid.width, grid.height) : check_grid(grid);
    flags_.resize(grid.count());
}

void CellMaze::join(Point a, Point b) {
    for (int side = 0; has(a) && has(b) && side < grid_.sides(a); ++side) {
        if (is_open(a, side) && through(a, side) == b) return;
        if (is_open(a, side) || is_bridge(a) || is_bridge(b)) continue;
        const Point next = grid_.beside(a, side);
        const bool goes_under = grid_.kind == GridKind::weave && grid_.beside(next, side) == b &&
                                flags_of(next) == (side % 2 == 0 ? 0b1010 : 0b0101);
        if (next == b || goes_under) return CellBits::carve(*this, a, b);
    }
    fail("no passage can join the cells {} and {}", a, b);
}

void check_cell_ends(const CellMaze& maze) {
    for (const Point end : {maze.start, maze.goal}) {
        if (!maze.has(end)) fail("this maze has no cell {}", end);
    }
}

bool has_sound_passages(const CellMaze& maze) {
    const CellGrid& grid = maze.grid();
    const auto opens_to = [&](Point cell, Point other) {
        return maze.has(cell) && maze.is_open(cell, grid.side_towards(cell, other));
    };
    const auto is_sound = [&](Point cell) {
        const unsigned open = CellBits::open_sides(maze, cell);
        if (!maze.has(cell)) return open == 0 && !maze.is_bridge(cell);
        if (open >> grid.sides(cell) != 0) return false;
        if (maze.is_bridge(cell) &&
            (grid.kind != GridKind::weave || (open != 0b1010 && open != 0b0101)))
            return false;
        for (int side = 0; side < grid.sides(cell); ++side) {
            const Point next = grid.beside(cell, side);
            const bool agrees =
                maze.is_open(cell, side)
                    ? opens_to(next, cell) || (maze.has(next) && maze.is_bridge(next))
                    : !maze.is_bridge(cell) || opens_to(next, cell);
            if (!agrees) return false;
        }
        return true;
    };
    bool all_are = true;
    grid.for_each([&](Point cell) { all_are = all_are && is_sound(cell); });
    return all_are;
}

Maze frame_of(const CellMaze& maze) {
    const CellGrid& grid = maze.grid();
    Maze frame{solid_grid(grid.row_length(grid.height - 1), grid.height), maze.start, {maze.goal}};
    grid.for_each([&](Point cell) {
        if (maze.has(cell)) GridBits::open(frame.grid, cell);
    });
    return frame;
}

CellMaze cells_of(const Maze& maze) {
    const bool thin = has_thin_walls(maze);
    const Unit unit = thin ? Unit::cell : Unit::tile;
    const auto tile = [=](Point cell) { return thin ? tile_of_cell(cell) : cell; };
    const Point size = shown(unit, {maze.grid.width(), maze.grid.height()});
    CellMaze cells({GridKind::square, size.x, size.y});
    cells.grid().for_each([&](Point cell) {
        if (maze.grid.is_wall(tile(cell))) return CellBits::remove(cells, cell);
        for (const Point step : {directions[0], directions[1]}) {
            if (cells.grid().contains(cell + step) && maze.grid.is_floor(tile(cell) + step))
                CellBits::carve(cells, cell, cell + step);
        }
    });
    const auto end_at = [&](Point end) {
        return thin ? cell_of_tile(nearest_cell(maze.grid, end)) : end;
    };
    cells.start = end_at(maze.start);
    cells.goal = maze.goals.empty() ? cells.start : end_at(maze.goals[0]);
    return cells;
}

Maze tiles_of(const CellMaze& maze) {
    Grid tiles = solid_grid(2LL * maze.grid().width + 1, 2LL * maze.grid().height + 1);
    maze.grid().for_each([&](Point cell) {
        if (!maze.has(cell)) return;
        GridBits::open(tiles, tile_of_cell(cell));
        maze.for_each_way(cell,
                          [&](Point next) { GridBits::open(tiles, cell + next + Point{1, 1}); });
    });
    return {std::move(tiles), tile_of_cell(maze.start), {tile_of_cell(maze.goal)}};
}

std::uint64_t fingerprint(const CellMaze& maze) {
    std::uint64_t hash = static_cast<int>(maze.grid().kind);
    const auto add = [&](std::uint64_t word) { hash = scramble(hash + 1) ^ word; };
    for (const Point p : {Point{maze.grid().width, maze.grid().height}, maze.start, maze.goal})
        add(p.y * 65536LL + p.x);
    for (const std::uint8_t flags : CellBits::all(maze)) add(flags);
    return scramble(hash);
}

}  // namespace ratrun
