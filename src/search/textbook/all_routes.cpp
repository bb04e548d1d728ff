// Depth-first search for every route: mark a tile, try each way on from it, and unmark it. It keeps
// a stack of its own, since a large maze is deeper than a program may recurse.

#include "search/textbook/lookahead.hpp"

namespace ratrun {

bool all_routes(const Graph& graph, Watch& watch, bool prunes, const RouteVisitor& visit) {
    std::vector<Point> route;
    std::vector<std::size_t> ways_tried;  // from each tile of the route
    PlaceMap<bool> is_marked(graph);
    Lookahead lookahead(graph, is_marked, watch.pacer);
    const auto tell = [&](EventKind kind) {
        const int steps = static_cast<int>(route.size()) - 1;
        watch({kind, route.back(), route[std::max(steps - 1, 0)], steps});
    };
    const auto step_to = [&](Point tile) {
        is_marked[tile] = true;
        route.push_back(tile);
        ways_tried.push_back(0);
        tell(EventKind::advance);
    };

    // | Stand on the start
    for (step_to(graph.start()); !route.empty();) {
        const Point here = route.back();
        const Graph::Steps ways = graph.steps_from(here);
        // | On the goal, note the route
        if (graph.is_goal(here)) {
            tell(EventKind::found);
            if (!visit(route)) return false;
        }
        // | With nothing left to try, step back
        if (graph.is_goal(here) || ways_tried.back() == ways.count) {
            tell(EventKind::retreat);
            is_marked[here] = false;
            route.pop_back();
            ways_tried.pop_back();
            continue;
        }
        const Point next = ways.all[ways_tried.back()++].to;
        if (is_marked[next]) continue;
        // | With pruning, skip a neighbour that cannot reach the goal
        if (prunes && !lookahead.reaches_goal(next)) {
            watch({EventKind::prune, next, here, static_cast<int>(route.size())});
            continue;
        }
        // | Step to the next free neighbour: right, down, left, up
        step_to(next);
    }
    return true;
}

}  // namespace ratrun
