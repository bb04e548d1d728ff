// The backtracker: walk to a random unvisited neighbour while there is one, else step back.

#include "generate/builder.hpp"

namespace ratrun {

void backtracker(AnyBuilder any) {
    build_with(any, [](auto& builder, const auto& watch) {
        CellSet visited(builder);
        std::vector<std::uint8_t> sides_back;
        Point cell{0, 0};
        watch(builder.event(EventKind::advance, cell, cell));
        while (true) {
            visited.insert(cell);
            const int side =
                random_side(builder, cell, [&](Point next) { return !visited.contains(next); });
            if (side != no_side) {
                const Point next = builder.beside(cell, side);
                builder.carve(cell, next, watch);
                watch(builder.event(EventKind::advance, next, cell));
                sides_back.push_back(builder.side_back(cell, side));
                cell = next;
                continue;
            }
            watch(builder.event(EventKind::retreat, cell, cell));
            if (sides_back.empty()) return;
            cell = builder.beside(cell, sides_back.back());
            sides_back.pop_back();
        }
    });
}

}  // namespace ratrun
