// The backtracker: walk to a random unvisited neighbour while there is one, else step back.

#include "generate/builder.hpp"
#include "generate/generators.hpp"

namespace ratrun {
namespace {

void dig(MazeBuilder& builder, const auto& watch) {
    CellSet visited(builder);
    std::vector<std::uint8_t> ways_taken;
    Point cell{0, 0};
    watch(cell_event(EventKind::advance, cell));
    while (true) {
        visited.insert(cell);
        const int way =
            builder.random_way(cell, [&](Point next) { return !visited.contains(next); });
        if (way != MazeBuilder::no_way) {
            builder.carve(cell, cell + directions[way], watch);
            watch({EventKind::advance, tile_of_cell(cell + directions[way]), tile_of_cell(cell)});
            ways_taken.push_back(way);
            cell = cell + directions[way];
            continue;
        }
        watch(cell_event(EventKind::retreat, cell));
        if (ways_taken.empty()) return;
        cell = cell - directions[ways_taken.back()];
        ways_taken.pop_back();
    }
}

}  // namespace

void backtracker(MazeBuilder& builder) {
    watched_by(builder.observer, [&](const auto& watch) { dig(builder, watch); });
}

}  // namespace ratrun
