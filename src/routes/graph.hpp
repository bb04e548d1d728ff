#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "maze/watch.hpp"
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

/// Only what lies on some route, with each corridor as one arc. The start is no goal.
RouteGraph reduced_graph(const Maze& maze, const Control& control);
RouteGraph reduced_graph(const CellMaze& maze, const Control& control);

/// A corridor, walkable both ways, from `from` to `arc.to`.
struct NetworkLink {
    std::uint32_t from;
    RouteGraph::Arc arc;
};

/// A part of a maze that every route enters at vertex 0 and leaves at vertex 1.
struct Network {
    static constexpr std::uint32_t entry = 0;
    static constexpr std::uint32_t exit = 1;

    std::vector<Point> places;  ///< Of the vertices.
    std::vector<NetworkLink> links;
};

/// The biconnected blocks between the start and the goal; none if no route exists.
std::vector<Network> blocks_on_the_way(const RouteGraph& graph, Pacer& pacer);

// Each way of listing returns false if the visitor stopped it.

bool list_depth_first(const RouteGraph& graph, const RouteVisitor& visit, const Control& control);

/// The same order, several times faster, for a graph whose nodes fit in one word.
inline constexpr std::size_t small_graph = 64;
bool list_small(const RouteGraph& graph, const RouteVisitor& visit, const Control& control);

bool list_by_length(const RouteGraph& graph, const RouteVisitor& visit, const Control& control);

}  // namespace ratrun
