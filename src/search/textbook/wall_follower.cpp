// The wall follower keeps its right hand on a wall. The route is its walk without the detours.

#include "maze/say.hpp"
#include "search/textbook/searches.hpp"

namespace ratrun {

std::optional<Route> follow_wall(const Graph& graph, Watch& watch) {
    Route route;
    std::vector<Point>& walk = route.points;
    PlaceMap<bool> is_on_walk(graph);
    const auto step_to = [&](Point next) {
        if (!std::exchange(is_on_walk[next], true)) {
            watch({EventKind::advance, next, walk.empty() ? next : walk.back(),
                   static_cast<int>(walk.size())});
            walk.push_back(next);
        }
        for (; walk.back() != next; walk.pop_back()) {
            watch({EventKind::retreat, walk.back(), walk.back(), static_cast<int>(route.steps())});
            is_on_walk[walk.back()] = false;
        }
    };
    const auto side_to = [](const Graph::Steps& sides, Point place) {
        return static_cast<std::size_t>(std::ranges::find(sides, place, &Graph::Step::to) -
                                        sides.begin());
    };

    // | Stand on the start
    step_to(graph.start());
    Point behind = graph.start();  // at first it stands for a wall
    std::optional<std::pair<Point, Point>> first_step;
    // | If it is the goal, stop
    while (!graph.is_goal(walk.back())) {
        const Point here = walk.back();
        const Graph::Steps sides = graph.sides_of(here);
        if (graph.steps_from(here).count == 0) return std::nullopt;
        // | Step on, with the right hand on the wall
        std::size_t side = side_to(sides, behind);
        const bool has_wall = side < sides.count;
        do {
            side = (side + sides.count - 1) % sides.count;
        } while (sides.all[side].to == here);
        const Point next = has_wall ? sides.all[side].to : sides.all[0].to;
        behind = has_wall ? here : next;
        if (first_step == std::pair(here, next))
            throw GaveUp(
                say("the wall follower came full circle and gave up; a route may still exist"));
        if (!first_step && (has_wall || is_on_walk[next])) first_step = {here, next};
        // | Back on an earlier tile? Forget the detour
        step_to(next);
    }
    // | The walk is the route
    return route;
}

}  // namespace ratrun
