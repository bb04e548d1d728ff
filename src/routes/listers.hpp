#pragma once

#include "ratrun/routes.hpp"
#include "routes/graph.hpp"

namespace ratrun {

// Each returns false if the visitor stopped it.

bool list_depth_first(const RouteGraph& graph, const RouteVisitor& visit, const Control& control);

/// The same order, several times faster, for a graph whose nodes fit in one word.
inline constexpr std::size_t small_graph = 64;
bool list_small(const RouteGraph& graph, const RouteVisitor& visit, const Control& control);

bool list_by_length(const RouteGraph& graph, const RouteVisitor& visit, const Control& control);

}  // namespace ratrun
