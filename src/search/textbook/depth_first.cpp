// Depth-first search: go on to the first unvisited neighbour, and step back when there is none.

#include "search/textbook/searches.hpp"

namespace ratrun {

std::optional<Route> depth_first(const Graph& graph, Watch& watch, PlaceMap<bool> visited) {
    // | Stand on the start
    Route walk{{graph.start()}};
    watch({EventKind::advance, graph.start(), graph.start()});
    // | If it is the goal, stop
    while (!graph.is_goal(walk.points.back())) {
        const Point here = walk.points.back();
        const int g = static_cast<int>(walk.steps());
        visited[here] = true;
        const Graph::Steps steps = graph.steps_from(here);
        const auto* onward =
            std::ranges::find_if(steps, [&](Graph::Step step) { return !visited[step.to]; });
        if (onward != steps.end()) {
            // | Step to the first new neighbour: right, down, left, up
            walk.points.push_back(onward->to);
            watch({EventKind::advance, onward->to, here, g + 1});
        } else {
            // | If there is none, step back
            walk.points.pop_back();
            watch({EventKind::retreat, here, here, g});
            if (walk.points.empty()) return std::nullopt;
        }
    }
    // | The walk is the route
    return walk;
}

}  // namespace ratrun
