// Best-first search: always take the most promising tile from the open list. What counts as
// promising makes it one of four algorithms:
//
// - A* takes the lowest G + H. If H never overestimates, its route is a cheapest one.
// - Dijkstra's algorithm takes the lowest G.
// - Breadth-first search does the same, where every move costs 1.
// - Greedy search takes the lowest H. It is quick, but its route may be long.
//
// G is the cost from the start, and H a guess at the cost to the goal.

#include "search/textbook/frontier.hpp"

namespace ratrun {

std::optional<Route> best_first(const Graph& graph, Watch& watch, const Ranking& order) {
    Frontier frontier(graph, order);
    PlaceMap<Point> came_from(graph);
    PlaceMap<ExactCost> cost_so_far(graph);
    const auto h = [&](Point tile) { return order.counts_h ? graph.guess(tile) : ExactCost{}; };
    const auto open = [&](EventKind why, Point tile, Point parent, ExactCost g) {
        came_from[tile] = parent;
        cost_so_far[tile] = g;
        frontier.put(tile, g, h(tile));
        watch(graph.event(why, tile, parent, g, h(tile)));
    };

    // | Put the start on the open list
    open(EventKind::open, graph.start(), graph.start(), {});
    std::optional<Point> current;
    // | Take the open tile with the lowest
    while ((current = frontier.take())) {
        const Point tile = *current;
        watch(graph.event(EventKind::take, tile, tile, cost_so_far[tile], h(tile)));
        // | If it is the goal, stop
        if (graph.is_goal(tile)) break;
        for (const auto [next, cost] : graph.steps_from(tile)) {
            const ExactCost g = cost_so_far[tile] + cost;
            // | Open each new neighbour, with G + the move's cost
            if (frontier.is_new(next)) open(EventKind::open, next, tile, g);
            // | If an open one gets a better G, replace its parent
            if (order.counts_g && frontier.is_open(next) && g < cost_so_far[next])
                open(EventKind::improve, next, tile, g);
        }
    }
    // | Trace the route back through the parents
    return current ? std::optional(trace_back(came_from, *current)) : std::nullopt;
}

}  // namespace ratrun
