#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "maze/grid_bits.hpp"

namespace ratrun {

/// Where a run along a row must stop: at a wall, at a goal, or just past a corner, where a tile
/// above or below opens up. One bit a tile, so a run is scanned a word at a time.
class JumpStops {
public:
    explicit JumpStops(const Grid& grid)
        : words_(GridBits::row_words(grid)),
          rightward_(words_ * grid.height()),
          leftward_(rightward_.size()) {
        for (int y = 0; y < grid.height(); ++y) update_row(grid, y);
    }

    /// After that tile has changed.
    void update_around(const Grid& grid, Point tile) {
        aim_at({});
        for (int y = std::max(tile.y - 1, 0); y <= std::min(tile.y + 1, grid.height() - 1); ++y)
            update_row(grid, y);
    }

    /// Makes these the goals, in place of the last ones.
    void aim_at(std::span<const Point> goals) {
        for (; !changed_.empty(); changed_.pop_back())
            *changed_.back().first = changed_.back().second;
        for (const Point goal : goals) {
            for (std::vector<std::uint64_t>* stops : {&rightward_, &leftward_}) {
                std::uint64_t& word = (*stops)[goal.y * words_ + goal.x / 64];
                changed_.emplace_back(&word, word);
                word |= std::uint64_t{1} << goal.x % 64;
            }
        }
    }

    /// The first stop to the right, which may be outside the grid.
    [[nodiscard]] Point right_of(Point p) const {
        const std::uint64_t* row = &rightward_[p.y * words_];
        std::size_t word = static_cast<unsigned>(p.x) / 64;
        std::uint64_t stops = row[word] & ~std::uint64_t{1} << (p.x & 63);
        while (stops == 0 && word + 1 < words_) stops = row[++word];
        return {static_cast<int>(word) * 64 + std::countr_zero(stops), p.y};
    }

    [[nodiscard]] Point left_of(Point p) const {
        const std::uint64_t* row = &leftward_[p.y * words_];
        std::size_t word = static_cast<unsigned>(p.x) / 64;
        std::uint64_t stops = row[word] & ((std::uint64_t{1} << (p.x & 63)) - 1);
        while (stops == 0 && word > 0) stops = row[--word];
        return {static_cast<int>(word) * 64 + 63 - std::countl_zero(stops), p.y};
    }

private:
    void update_row(const Grid& grid, int y) {
        for (std::size_t word = 0; word < words_; ++word) {
            const std::size_t index = y * words_ + word;
            rightward_[index] = leftward_[index] = ~GridBits::row(grid, y)[word];
            for (const int beside : {y - 1, y + 1}) {
                if (beside < 0 || beside == grid.height()) continue;
                const auto [floor, right, down, left, up] = GridBits::around(grid, word, beside);
                rightward_[index] |= floor & ~left;
                leftward_[index] |= floor & ~right;
            }
        }
    }

    std::size_t words_;
    std::vector<std::uint64_t> rightward_;
    std::vector<std::uint64_t> leftward_;
    std::vector<std::pair<std::uint64_t*, std::uint64_t>> changed_;
};

}  // namespace ratrun
