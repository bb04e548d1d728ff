#include "search/survey.hpp"

#include "maze/cell_bits.hpp"
#include "maze/disjoint_sets.hpp"
#include "maze/geometry.hpp"
#include "maze/watch.hpp"

namespace ratrun {

Survey survey(const Maze& maze, const Control& control) {
    const Grid& grid = maze.grid;
    const auto width = static_cast<std::uint32_t>(grid.width());
    Pacer pacer(control, area(grid));
    Survey found;
    // Regions are followed two rows at a time: this row is sets 0 to width - 1, and the one above
    // comes after it.
    DisjointSets sets(2 * std::size_t{width});
    std::vector<std::uint32_t> above(width);
    for (int y = 0; y < grid.height(); ++y) {
        sets.reset();
        for (int x = 0; x < grid.width(); ++x) {
            if (grid.is_wall({x, y})) continue;
            ++found.regions;
            const auto link = [&](std::uint32_t other) {
                sets.join(x, other) ? --found.regions : ++found.loops;
            };
            if (grid.is_floor({x - 1, y})) link(x - 1);
            if (grid.is_floor({x, y - 1})) link(width + above[x]);
            if (maze.unit == Unit::cell && !is_cell({x, y})) continue;
            ++found.floor;
            found.dead_ends += exits(grid, {x, y}) == 1;
        }
        for (std::uint32_t x = 0; x < width; ++x) above[x] = sets.find(x);
        pacer.tick(width);
    }
    return found;
}

Survey survey(const CellMaze& maze, const Control& control) {
    const CellGrid& grid = maze.grid();
    Pacer pacer(control, grid.count());
    DisjointSets sets(grid.count());
    Survey found;
    grid.for_each([&](Point cell) {
        if (!maze.has(cell)) return;
        ++found.floor;
        ++found.regions;
        found.dead_ends += CellBits::exits(maze, cell) == 1;
        maze.for_each_way(cell, [&](Point next) {
            if (in_reading_order(next, cell))
                sets.join(grid.number(cell), grid.number(next)) ? --found.regions : ++found.loops;
        });
        pacer.tick();
    });
    return found;
}

}  // namespace ratrun
