#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <span>
#include <vector>

#include "ratrun/maze.hpp"

namespace ratrun {

using CornerId = std::uint32_t;
using Length = std::uint32_t;

/// The lengths of the two kinds of move, as whole numbers.
struct Metric {
    /// 47321/33461 is a convergent of √2: no fraction with a smaller denominator lies between the
    /// two. So lengths below this, which have under 33461 diagonals, compare exactly as true ones.
    static constexpr Length exact_below = 47321U * 33460U;

    explicit Metric(int moves)
        : straight(moves == 8 ? 33461 : 1), diagonal(moves == 8 ? 47321 : 2) {}

    /// Where nothing is in the way.
    [[nodiscard]] Length between(Point a, Point b) const {
        const Length across = std::abs(a.x - b.x);
        const Length down = std::abs(a.y - b.y);
        return std::max(across, down) * straight + std::min(across, down) * (diagonal - straight);
    }

    Length straight;
    Length diagonal;
};

struct CornerLink {
    CornerId to;
    Length length;
};

/// The links of every corner, end to end.
struct LinkTable {
    [[nodiscard]] std::size_t corners() const { return first.size() - 1; }
    [[nodiscard]] std::span<const CornerLink> of(CornerId corner) const {
        return {links.data() + first[corner], links.data() + first[corner + 1]};
    }
    void end_corner() { first.push_back(links.size()); }

    std::vector<std::uint32_t> first{0};
    std::vector<CornerLink> links;
};

template <class Item>
std::size_t bytes_of(const std::vector<Item>& items) {
    return items.size() * sizeof(Item);
}

}  // namespace ratrun
