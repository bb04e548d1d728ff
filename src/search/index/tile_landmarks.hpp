#pragma once

#include <atomic>
#include <cmath>
#include <memory>

#include "maze/compiler.hpp"
#include "maze/geometry.hpp"
#include "maze/watch.hpp"
#include "search/ground_rules.hpp"

namespace ratrun {

/// The ALT bound for every tile, on ground that costs and changes.
///
/// A move costs what the tile entered does, so it differs by direction. Here it costs the mean of
/// its two tiles instead, which only moves half of each end's cost, and one table serves both ways.
/// The bound needs no true distances, only that neighbours differ by no more than the move between
/// them. So new walls and higher costs leave it right, and the opposite is mended where it happens.
class TileLandmarks {
public:
    static constexpr std::size_t count = 16;
    /// Whole numbers of quanta, as floats since every processor can compare those several at a
    /// time.
    struct alignas(64) Row {
        std::array<float, count> from;
    };

    /// Whether they would fit in memory, and the costs are near enough to each other.
    static bool suit(const Grid& grid, const SolveOptions& options);

    /// They serve the region of `seed`.
    TileLandmarks(const Grid& grid, const SolveOptions& options, Point seed, Pacer& pacer);
    TileLandmarks(const TileLandmarks& other)
        : width_(other.width_), quantum_(other.quantum_), rows_(other.rows_) {}

    /// After changes at these tiles. Returns the work done; past `most_work` it is left unfinished.
    std::size_t mend(const Grid& grid, const SolveOptions& options, std::span<const Point> changed,
                     std::size_t most_work);

    [[nodiscard]] const Row& row(Point tile) const { return rows_[tile.y * width_ + tile.x]; }
    RATRUN_INLINE void prefetch_around(Point tile) const {
        const std::size_t index = tile.y * width_ + tile.x;
        for (const std::size_t next : {index + 1, index - 1, index + width_, index - width_})
            prefetch(&rows_[std::min(next, rows_.size() - 1)]);
    }
    [[nodiscard]] std::size_t bytes() const { return rows_.size() * sizeof(Row); }

    /// No way between the two costs less, where each move costs the mean of its tiles.
    [[nodiscard]] RATRUN_INLINE double between(const Row& a, const Row& b) const {
        return quantum_ * widest_gap(a.from, b.from);
    }

    /// Set once a second Solver has it. From then on it is copied before it is mended.
    std::atomic<bool> is_shared = false;

private:
    /// What a tile adds to a move, rounded down.
    struct Share {
        std::uint32_t half;
        std::uint32_t for_diagonal;
    };
    [[nodiscard]] Share share_of(Point tile, const Costs* costs) const;
    static std::uint32_t length(Share a, Share b, int way) {
        return a.half + b.half + (way < 4 ? 0 : std::min(a.for_diagonal, b.for_diagonal));
    }

    std::size_t width_;
    double quantum_;
    std::vector<Row> rows_;
};

}  // namespace ratrun
