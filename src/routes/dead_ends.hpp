#pragma once

#include <bit>
#include <cstdint>
#include <span>

#include "maze/geometry.hpp"
#include "maze/grid_bits.hpp"
#include "maze/watch.hpp"

namespace ratrun {

/// A grid of the same size whose floor is the start and the goals.
inline Grid ends_of(const Grid& grid, Point start, std::span<const Point> goals) {
    Grid ends = solid_grid(grid.width(), grid.height());
    GridBits::open(ends, start);
    for (const Point goal : goals) GridBits::open(ends, goal);
    return ends;
}

/// Walls up dead ends until none is left, sparing the floor of `kept`. Calls `filled(tile, way)`
/// for each, where `way` is the direction of its last exit, or -1 if it had none.
void fill_dead_ends(Grid& grid, const Grid& kept, Pacer& pacer, const auto& filled) {
    const auto fill_from = [&](Point at) {
        while (grid.is_floor(at) && kept.is_wall(at)) {
            const unsigned ways = GridBits::ways_out(grid, at);
            if ((ways & (ways - 1)) != 0) return;
            GridBits::close(grid, at);
            pacer.tick();
            filled(at, ways == 0 ? -1 : std::countr_zero(ways));
            if (ways == 0) return;
            at = at + directions[std::countr_zero(ways)];
        }
    };
    for (int y = 0; y < grid.height(); ++y) {
        for (std::size_t word = 0; word < GridBits::row_words(grid); ++word) {
            const auto [floor, right, down, left, up] = GridBits::around(grid, word, y);
            const std::uint64_t two_ways =
                (right & left) | (down & up) | ((right | left) & (down | up));
            GridBits::for_each(floor & ~two_ways, word, y, fill_from);
        }
    }
}

}  // namespace ratrun
