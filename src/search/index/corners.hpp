#pragma once

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <span>
#include <vector>

#include "maze/watch.hpp"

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

/// The floor tiles just outside the corners of walls. Some shortest route between any two tiles
/// bends only at these: they are the subgoals of Uras, Koenig and Hernández, "Subgoal Graphs for
/// Optimal Pathfinding in Eight-Neighbor Grids" (2013).
class Corners {
public:
    /// The grid must outlive this, unchanged.
    Corners(const Grid& grid, int moves);

    static std::size_t count_in(const Grid& grid);

    [[nodiscard]] std::size_t size() const { return places_.size(); }
    [[nodiscard]] Point place(CornerId corner) const { return places_[corner]; }
    [[nodiscard]] std::size_t bytes() const;

    /// Adds a link to each corner in sight: one that every direct way from `from` reaches without
    /// meeting a wall or another corner.
    void look_around(Point from, std::vector<CornerLink>& links) const;
    /// Likewise, but a corner is linked just to itself.
    void attach(Point end, std::vector<CornerLink>& links) const;
    /// Of every corner; nothing if there are more than `most`.
    [[nodiscard]] std::optional<LinkTable> all_links(std::size_t most, Pacer& pacer) const;

private:
    /// How many tiles in a line after `from` are neither wall nor corner.
    [[nodiscard]] int clear_run(Point from, int direction) const;
    [[nodiscard]] CornerId id_of(Point corner) const;

    const Grid& grid_;
    int moves_;
    Grid corners_;
    Grid clear_rows_;
    Grid clear_columns_;                 ///< The same, transposed.
    std::vector<CornerId> before_word_;  ///< How many corners precede each word of `corners_`.
    std::vector<Point> places_;
};

}  // namespace ratrun
