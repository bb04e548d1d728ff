#pragma once

#include "search/textbook/graph.hpp"

/// The searches as a student should read them. They run whenever someone is watching, and work on
/// every grid. A comment that begins with "|" is a line of the Lab's pseudocode.
namespace ratrun {

/// What makes best-first search into breadth-first search, Dijkstra's algorithm, greedy search or
/// A*: the priority by which it takes tiles.
struct Ranking {
    bool counts_g = true;              ///< The cost from the start.
    bool counts_h = false;             ///< The guess at the cost to the goal.
    std::string_view ties = "oldest";  ///< As in SolveOptions.
};

std::optional<Route> best_first(const Graph& graph, Watch& watch, const Ranking& order);
std::optional<Route> from_both_ends(const Graph& graph, Watch& watch);
/// It keeps off the tiles that are `visited` already.
std::optional<Route> depth_first(const Graph& graph, Watch& watch, PlaceMap<bool> visited);
std::optional<Route> fill_dead_ends(const Graph& graph, Watch& watch);
/// Throws GaveUp if it comes full circle.
std::optional<Route> follow_wall(const Graph& graph, Watch& watch);

/// Returns false if `visit` stopped it.
bool all_routes(const Graph& graph, Watch& watch, bool prunes, const RouteVisitor& visit);

/// From where the parents begin, which is its own parent, to the tile.
inline Route trace_back(PlaceMap<Point>& came_from, Point tile) {
    Route route{{tile}};
    while (came_from[tile] != tile) route.points.push_back(tile = came_from[tile]);
    std::ranges::reverse(route.points);
    return route;
}

}  // namespace ratrun
