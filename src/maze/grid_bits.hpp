#pragma once

#include <array>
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
    static void close(Grid& grid, Point p) {
        grid.floor_[grid.word_of(p)] &= ~(std::uint64_t{1} << (p.x & 63));
    }
    /// A bit for each direction in which the next tile is floor.
    static unsigned ways_out(const Grid& grid, Point p) {
        return grid.is_floor({p.x + 1, p.y}) | grid.is_floor({p.x, p.y + 1}) << 1 |
               grid.is_floor({p.x - 1, p.y}) << 2 | grid.is_floor({p.x, p.y - 1}) << 3;
    }
    /// A word of a row, and the same for its tiles' neighbours to the right, down, left and up.
    static std::array<std::uint64_t, 5> around(const Grid& grid, std::size_t word, int y) {
        const std::uint64_t* at = row(grid, y) + word;
        return {*at, *at >> 1 | (word + 1 < grid.row_words_ ? at[1] << 63 : 0),
                y + 1 < grid.height_ ? at[grid.row_words_] : 0,
                *at << 1 | (word > 0 ? at[-1] >> 63 : 0), y > 0 ? *(at - grid.row_words_) : 0};
    }
    /// Visits the tile of each set bit.
    static void for_each(std::uint64_t bits, std::size_t word, int y, const auto& visit) {
        for (; bits != 0; bits &= bits - 1)
            visit(Point{static_cast<int>(word) * 64 + std::countr_zero(bits), y});
    }
    /// Visits each floor tile in reading order.
    static void for_each(const Grid& grid, const auto& visit) {
        for (int y = 0; y < grid.height_; ++y) {
            for (std::size_t word = 0; word < grid.row_words_; ++word)
                for_each(row(grid, y)[word], word, y, visit);
        }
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

/// Writes a byte for each tile, row after row: 1 for a wall and 0 for floor.
inline void write_wall_bytes(const Grid& grid, std::uint8_t* out) {
    for (int y = 0; y < grid.height(); ++y, out += grid.width()) expand_row(grid, y, 0, 1, out);
}

}  // namespace ratrun
