#pragma once

#include <bit>
#include <cstdint>

#include "ratrun/maze.hpp"

namespace ratrun {

/// The engine's access to a grid's words. A set bit is floor; bits past the width stay clear.
struct GridBits {
    static std::size_t row_words(const Grid& grid) { return grid.row_words_; }
    static std::uint64_t* row(Grid& grid, int y) { return &grid.floor_[y * grid.row_words_]; }
    static const std::uint64_t* row(const Grid& grid, int y) {
        return &grid.floor_[y * grid.row_words_];
    }
    /// Makes a tile floor, without the bounds check of `set_wall`.
    static void open(Grid& grid, Point p) {
        grid.floor_[grid.word_of(p)] |= std::uint64_t{1} << (p.x & 63);
    }
    static std::size_t floor_count(const Grid& grid) {
        std::size_t count = 0;
        for (const std::uint64_t word : grid.floor_) count += std::popcount(word);
        return count;
    }
};

/// Throws Error unless a grid may have this size.
void check_size(std::int64_t width, std::int64_t height);

/// A grid that is all wall. Refuses an impossible size before allocating.
Grid solid_grid(std::int64_t width, std::int64_t height);

/// Writes one byte for each tile of row `y`.
void expand_row(const Grid& grid, int y, std::uint8_t floor, std::uint8_t wall, void* out);

}  // namespace ratrun
