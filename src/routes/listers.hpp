#pragma once

#include "ratrun/routes.hpp"
#include "routes/graph.hpp"

namespace ratrun {

// Each returns false if the visitor stopped it.

bool list_depth_first(const RouteGraph& graph, const RouteVisitor& visit,
                      const ListOptions& options, std::size_t most_work = SIZE_MAX);

/// The same order, several times faster, for a graph whose nodes fit in one word.
inline constexpr std::size_t small_graph = 64;
bool list_small(const RouteGraph& graph, const RouteVisitor& visit, const Control& control);

bool list_by_length(const RouteGraph& graph, const RouteVisitor& visit, const Control& control);

/// As `list_routes`, but one that is watched gives up after trying so many ways. Pruning can flood
/// the whole maze between two events, so counting those sets no limit on the time.
bool list_within(std::size_t most_work, const Maze& maze, const RouteVisitor& visit,
                 const ListOptions& options);
bool list_within(std::size_t most_work, const CellMaze& maze, const RouteVisitor& visit,
                 const ListOptions& options);

}  // namespace ratrun
