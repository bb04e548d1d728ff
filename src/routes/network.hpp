#pragma once

#include <cstdint>
#include <vector>

#include "maze/watch.hpp"
#include "routes/graph.hpp"

namespace ratrun {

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

}  // namespace ratrun
