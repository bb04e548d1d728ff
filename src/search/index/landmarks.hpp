#pragma once

#include <array>
#include <vector>

#include "maze/compiler.hpp"
#include "search/index/hierarchy.hpp"

namespace ratrun {

/// The distances from a few far-apart corners to all of the core. Two places whose distances from
/// a landmark differ by d are at least d apart: the ALT bound of Goldberg and Harrelson (2005).
class Landmarks {
public:
    static constexpr std::size_t most = 16;
    static constexpr std::size_t group = 4;  ///< They come in groups, which are compared at once.
    using Bearings = std::array<std::int32_t, most>;

    Landmarks(const Hierarchy& hierarchy, Metric metric, std::size_t groups, Pacer& pacer);

    [[nodiscard]] bool in_core(CornerId corner) const { return rows_[corner] != no_row; }
    [[nodiscard]] std::size_t bytes() const { return bytes_of(rows_) + bytes_of(distances_); }

    /// Those of a place that no landmark reaches.
    static Bearings unknown();
    /// Takes into account that the place is `length` from a corner of the core.
    void improve(Bearings& place, CornerId corner, Length length) const;

    void prefetch(CornerId corner) const {
        if (!in_core(corner) || count_ == 0) return;
        ratrun::prefetch(&distances_[rows_[corner] * count_]);
        ratrun::prefetch(&distances_[rows_[corner] * count_ + count_ - 1]);
    }

    /// From a corner of the core to the place.
    [[nodiscard]] Length lower_bound(CornerId corner, const Bearings& place) const {
        const std::int32_t* row = distances_.data() + rows_[corner] * count_;
        std::int32_t bound = 0;
        for (std::size_t i = 0; i < count_; ++i)
            bound = std::max(bound, std::abs(row[i] - place[i]));
        return bound;
    }

private:
    static constexpr std::uint32_t no_row = UINT32_MAX;

    std::size_t count_;
    std::vector<std::uint32_t> rows_;
    std::vector<std::int32_t> distances_;
};

}  // namespace ratrun
