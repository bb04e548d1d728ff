// Kruskal's algorithm: go through the walls in random order, and open each one whose two cells are
// not yet connected.

#include "generate/builder.hpp"
#include "maze/disjoint_sets.hpp"

namespace ratrun {

void kruskal(AnyBuilder any) {
    build_with(any, [](auto& builder, const auto& watch) {
        // A wall is eight times the number of the first of its cells, plus that cell's side.
        std::vector<std::uint32_t> walls;
        walls.reserve(2 * builder.cell_count());
        std::size_t pieces = 0;
        builder.for_each_cell([&](Point cell) {
            for (int side = 0; side < builder.sides(cell); ++side) {
                const Point other = builder.beside(cell, side);
                if (builder.contains(other) && in_reading_order(cell, other))
                    walls.push_back(8 * builder.number(cell) + side);
            }
            ++pieces;
            builder.pacer.idle();
        });

        DisjointSets connected(builder.cell_count());
        for (; pieces > 1; walls.pop_back()) {
            std::swap(walls[builder.random.below(walls.size())], walls.back());
            const Point cell = builder.cell_numbered(walls.back() / 8);
            const Point other = builder.beside(cell, walls.back() % 8);
            if (connected.join(walls.back() / 8, builder.number(other))) {
                builder.carve(cell, other, watch);
                --pieces;
            } else {
                watch(builder.event(EventKind::prune, other, cell));
            }
        }
    });
}

}  // namespace ratrun
