#pragma once

#include "maze/grid_bits.hpp"
#include "maze/random.hpp"

namespace ratrun {

/// A hash of a maze's walls and ends. Saves and golden tests hold these, so it never changes.
inline std::uint64_t fingerprint(const Maze& maze) {
    std::uint64_t hash = 0;
    const auto add = [&](std::uint64_t word) { hash = scramble(hash + 1) ^ word; };
    const auto add_point = [&](Point p) { add(p.y * 65536LL + p.x); };
    add_point({maze.grid.width(), maze.grid.height()});
    for (int y = 0; y < maze.grid.height(); ++y) {
        for (std::size_t i = 0; i < GridBits::row_words(maze.grid); ++i)
            add(GridBits::row(maze.grid, y)[i]);
    }
    add_point(maze.start);
    for (const Point goal : maze.goals) add_point(goal);
    return scramble(hash);
}

}  // namespace ratrun
