// Hunt and kill: walk to random unvisited neighbours until stuck; then hunt for the first
// unvisited cell in reading order, join it to the maze, and walk on from there.

#include <utility>

#include "generate/builder.hpp"

namespace ratrun {

void hunt_and_kill(AnyBuilder any) {
    build_with(any, [](auto& builder, const auto& watch) {
        CellSet visited(builder);
        const auto is_visited = [&](Point cell) { return visited.contains(cell); };
        const auto walk_from = [&](Point cell) {
            while (true) {
                visited.insert(cell);
                const int side = random_side(builder, cell, std::not_fn(is_visited));
                if (side == no_side) return;
                builder.carve(cell, builder.beside(cell, side), watch);
                cell = builder.beside(cell, side);
            }
        };

        watch(builder.event(EventKind::take, {0, 0}, {0, 0}));
        walk_from({0, 0});
        // Triangles may need another hunt, as a row's first cell may not touch the row above.
        for (bool passed_one_by = true; std::exchange(passed_one_by, false);) {
            builder.for_each_cell([&](Point cell) {
                if (visited.contains(cell)) return;
                const int side = random_side(builder, cell, is_visited);
                passed_one_by |= side == no_side;
                if (side == no_side) return;
                watch(builder.event(EventKind::take, cell, cell));
                builder.carve(builder.beside(cell, side), cell, watch);
                walk_from(cell);
            });
        }
    });
}

}  // namespace ratrun
