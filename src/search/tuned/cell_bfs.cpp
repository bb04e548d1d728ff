// Breadth-first search among cells, with a plain queue in place of the textbook's heap. Data sets
// hold its routes, so which of several shortest ones it finds must never change.

#include "maze/watch.hpp"
#include "search/solvers.hpp"

namespace ratrun {

std::optional<Route> cell_bfs(const CellMaze& maze, const Control& control) {
    constexpr std::uint8_t unseen = 255;
    const CellGrid& grid = maze.grid();
    Pacer pacer(control, grid.count());
    std::vector<std::uint8_t> side_to_parent(grid.count(), unseen);
    std::vector<Point> queue{maze.start};
    side_to_parent[grid.number(maze.start)] = 0;
    for (std::size_t taken = 0; side_to_parent[grid.number(maze.goal)] == unseen; pacer.tick()) {
        if (taken == queue.size()) return std::nullopt;
        const Point cell = queue[taken++];
        maze.for_each_way(cell, [&](Point next) {
            if (side_to_parent[grid.number(next)] != unseen) return;
            side_to_parent[grid.number(next)] = grid.side_towards(next, cell);
            queue.push_back(next);
        });
    }
    Route route{{maze.goal}};
    for (Point at = maze.goal; at != maze.start; route.points.push_back(at))
        at = maze.through(at, side_to_parent[grid.number(at)]);
    std::ranges::reverse(route.points);
    return route;
}

}  // namespace ratrun
