// Prim's algorithm in its frontier form: pick a random cell beside the maze, and join it to a
// random neighbour that is in the maze already.

#include "generate/builder.hpp"
#include "generate/generators.hpp"

namespace ratrun {
namespace {

void grow_frontier(MazeBuilder& builder, const auto& watch) {
    CellSet in_maze(builder);
    CellSet listed(builder);
    std::vector<Point> frontier;
    const auto add = [&](Point cell) {
        in_maze.insert(cell);
        for (const Point step : directions) {
            const Point next = cell + step;
            if (!builder.contains(next) || listed.contains(next)) continue;
            listed.insert(next);
            frontier.push_back(next);
            watch(cell_event(EventKind::open, next));
        }
    };
    listed.insert({0, 0});
    watch(cell_event(EventKind::take, {0, 0}));
    add({0, 0});
    while (!frontier.empty()) {
        std::swap(frontier[builder.random.below(frontier.size())], frontier.back());
        const Point cell = frontier.back();
        frontier.pop_back();
        watch(cell_event(EventKind::take, cell));
        const int way =
            builder.random_way(cell, [&](Point next) { return in_maze.contains(next); });
        builder.carve(cell + directions[way], cell, watch);
        add(cell);
    }
}

}  // namespace

void prim_frontier(MazeBuilder& builder) {
    watched_by(builder.observer, [&](const auto& watch) { grow_frontier(builder, watch); });
}

}  // namespace ratrun
