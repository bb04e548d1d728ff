#pragma once

#include "routes/graph.hpp"

namespace ratrun {

/// The frontier is the vertices that wait their turn beside one that has had it.
inline constexpr std::size_t most_slots = 25;

struct Order {
    std::vector<std::uint32_t> vertices;  ///< Empty if every order tried outgrew `most_slots`.
    /// After each vertex, an estimate of the logarithm of the number of states.
    std::vector<double> widths;
};

/// Each vertex's neighbours, once for each link, with that link's length.
using Neighbours = std::vector<std::vector<RouteGraph::Arc>>;
Neighbours neighbours_in(const Network& network);

/// An order that keeps the frontier narrow. The harder the count looks, the longer it searches.
Order narrow_order(const Network& network, const Neighbours& neighbours, Pacer& pacer);

}  // namespace ratrun
