#include "generate/farthest.hpp"

#include <queue>

#include "maze/geometry.hpp"
#include "maze/watch.hpp"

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

}  // namespace ratrun
