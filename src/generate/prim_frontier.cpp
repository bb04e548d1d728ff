// Prim's algorithm in its frontier form: pick a random cell beside the maze, and join it to a
// random neighbour that is in the maze already.

#include "generate/builder.hpp"

namespace ratrun {

void prim_frontier(AnyBuilder any) {
    build_with(any, [](auto& builder, const auto& watch) {
        CellSet in_maze(builder);
        CellSet listed(builder);
        std::vector<Point> frontier;
        const auto add = [&](Point cell) {
            in_maze.insert(cell);
            for (int side = 0; side < builder.sides(cell); ++side) {
                const Point next = builder.beside(cell, side);
                if (!builder.contains(next) || listed.contains(next)) continue;
                listed.insert(next);
                frontier.push_back(next);
                watch(builder.event(EventKind::open, next, next));
            }
        };
        listed.insert({0, 0});
        watch(builder.event(EventKind::take, {0, 0}, {0, 0}));
        add({0, 0});
        while (!frontier.empty()) {
            std::swap(frontier[builder.random.below(frontier.size())], frontier.back());
            const Point cell = frontier.back();
            frontier.pop_back();
            watch(builder.event(EventKind::take, cell, cell));
            const int side =
                random_side(builder, cell, [&](Point next) { return in_maze.contains(next); });
            builder.carve(builder.beside(cell, side), cell, watch);
            add(cell);
        }
    });
}

}  // namespace ratrun
