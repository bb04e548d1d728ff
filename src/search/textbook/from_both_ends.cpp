// Breadth-first search from both ends, always growing the smaller frontier by a whole layer.
// Because layers are whole, the first touch of the two is on a shortest route.

#include <utility>

#include "search/textbook/searches.hpp"

namespace ratrun {

std::optional<Route> from_both_ends(const Graph& graph, Watch& watch) {
    enum Side : std::uint8_t { neither, of_start, of_goals };
    PlaceMap<Side> reached_by(graph);
    PlaceMap<Point> came_from(graph);
    std::array<std::vector<Point>, 3> frontiers;
    std::array<int, 3> g{};
    const auto open = [&](Side side, Point tile, Point parent) {
        reached_by[tile] = side;
        came_from[tile] = parent;
        frontiers[side].push_back(tile);
        watch({EventKind::open, tile, parent, g[side], 0, side == of_goals});
    };

    // | Put the start and the goal on two open lists
    open(of_start, graph.start(), graph.start());
    if (graph.is_goal(graph.start())) return Route{{graph.start()}};
    for (const Point goal : graph.goals()) open(of_goals, goal, goal);
    while (!frontiers[of_start].empty() && !frontiers[of_goals].empty()) {
        const Side side =
            frontiers[of_start].size() <= frontiers[of_goals].size() ? of_start : of_goals;
        ++g[side];
        // | Take the next tile of the smaller frontier
        for (const Point tile : std::exchange(frontiers[side], {})) {
            watch({EventKind::take, tile, tile, g[side] - 1, 0, side == of_goals});
            for (const auto [next, cost] : graph.steps_from(tile)) {
                if (reached_by[next] == side) continue;
                // | Open each new neighbour, with G + 1
                if (reached_by[next] == neither) {
                    open(side, next, tile);
                    continue;
                }
                // | If it touches the other search, stop
                // | Trace the route back through the parents
                Route route = trace_back(came_from, side == of_start ? tile : next);
                const Route rest = trace_back(came_from, side == of_start ? next : tile);
                route.points.insert(route.points.end(), rest.points.rbegin(), rest.points.rend());
                return route;
            }
        }
    }
    return std::nullopt;
}

}  // namespace ratrun
