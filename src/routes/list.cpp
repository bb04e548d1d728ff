#include "maze/ends.hpp"
#include "maze/geometry.hpp"
#include "maze/watch.hpp"
#include "ratrun/routes.hpp"
#include "search/goals.hpp"

namespace ratrun {

bool list_routes(const Maze& maze, const RouteVisitor& visit, const ListOptions& options) {
    check_ends(maze);
    const SeveralGoals goals(maze.goals);
    Pacer pacer(options.control, 0);
    Grid free = maze.grid;
    std::vector<Point> route{maze.start};
    if (goals.contains(maze.start)) return visit(route);
    std::vector<int> tried{0};
    free.set_wall(maze.start);
    while (!route.empty()) {
        pacer.tick();
        if (tried.back() == 4) {
            free.set_wall(route.back(), false);
            route.pop_back();
            tried.pop_back();
            continue;
        }
        const Point next = route.back() + directions[tried.back()++];
        if (free.is_wall(next)) continue;
        free.set_wall(next);
        route.push_back(next);
        tried.push_back(goals.contains(next) ? 4 : 0);
        if (tried.back() == 4 && !visit(route)) return false;
    }
    return true;
}

}  // namespace ratrun
