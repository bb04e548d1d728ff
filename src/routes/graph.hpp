#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "ratrun/cells.hpp"

namespace ratrun {

/// A maze as forks joined by corridors. All goals are one node, which no arc leaves.
struct RouteGraph {
    static constexpr std::uint32_t source = 0;
    static constexpr std::uint32_t target = 1;
    static constexpr std::size_t most_arcs = 6;

    struct Arc {
        std::uint32_t to;
        std::uint32_t length;
        std::uint32_t first_tile;
    };

    struct Node {
        Point at;
        std::uint32_t degree = 0;
        std::array<Arc, most_arcs> arcs{};  ///< In the order of its sides.

        [[nodiscard]] std::span<const Arc> ways() const { return {arcs.data(), degree}; }
    };

    std::vector<Node> nodes;
    std::vector<Point> tiles;

    /// Without the tile that the arc starts from.
    [[nodiscard]] std::span<const Point> tiles_of(const Arc& arc) const {
        return {&tiles[arc.first_tile], arc.length};
    }
};

/// Throws Error if there are too many.
void check_forks(std::uint32_t forks);

/// Only what lies on some route, with each corridor as one arc. The start is no goal.
RouteGraph reduced_graph(const Maze& maze, const Control& control);
RouteGraph reduced_graph(const CellMaze& maze, const Control& control);

}  // namespace ratrun
