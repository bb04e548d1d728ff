#include <queue>

#include "generate/builder.hpp"

namespace ratrun {

Point farthest_cell(Grid unseen, Point from, const Control& control) {
    Pacer pacer(control, 0);
    std::queue<Point> frontier({from});
    unseen.set_wall(from);
    for (; !frontier.empty(); frontier.pop()) {
        from = frontier.front();
        pacer.tick();
        for (const Point step : directions) {
            if (unseen.is_wall(from + step) || unseen.is_wall(from + step + step)) continue;
            unseen.set_wall(from + step + step);
            frontier.push(from + step + step);
        }
    }
    return from;
}

Point farthest_cell(const CellMaze& maze, Point from, const Control& control) {
    Pacer pacer(control, 0);
    std::vector<bool> seen(maze.grid().count());
    seen[maze.grid().number(from)] = true;
    for (std::queue<Point> frontier({from}); !frontier.empty(); frontier.pop(), pacer.tick()) {
        from = frontier.front();
        maze.for_each_way(from, [&](Point next) {
            if (!seen[maze.grid().number(next)]) frontier.push(next);
            seen[maze.grid().number(next)] = true;
        });
    }
    return from;
}

}  // namespace ratrun
