// Hunt and kill: walk to random unvisited neighbours until stuck; then hunt for the first
// unvisited cell in reading order, join it to the maze, and walk on from there.

#include "generate/builder.hpp"
#include "generate/generators.hpp"

namespace ratrun {
namespace {

void hunt(MazeBuilder& builder, const auto& watch) {
    CellSet visited(builder);
    const auto is_visited = [&](Point cell) { return visited.contains(cell); };
    // All before the hunt's place is visited, so it never looks back and always has a neighbour.
    for (int number = 0; number < builder.width * builder.height; ++number) {
        Point cell{number % builder.width, number / builder.width};
        if (visited.contains(cell)) continue;
        watch(cell_event(EventKind::take, cell));
        if (number > 0)
            builder.carve(cell + directions[builder.random_way(cell, is_visited)], cell, watch);
        while (true) {
            visited.insert(cell);
            const int way = builder.random_way(cell, std::not_fn(is_visited));
            if (way == MazeBuilder::no_way) break;
            builder.carve(cell, cell + directions[way], watch);
            cell = cell + directions[way];
        }
    }
}

}  // namespace

void hunt_and_kill(MazeBuilder& builder) {
    watched_by(builder.observer, [&](const auto& watch) { hunt(builder, watch); });
}

}  // namespace ratrun
