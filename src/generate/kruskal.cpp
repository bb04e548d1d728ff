// Kruskal's algorithm: go through the walls in random order, and open each one whose two cells are
// not yet connected.

#include "generate/builder.hpp"
#include "generate/generators.hpp"
#include "maze/disjoint_sets.hpp"

namespace ratrun {
namespace {

void merge(MazeBuilder& builder, const auto& watch) {
    // A wall is twice the number of a cell, plus 0 for its right side or 1 for its lower side.
    std::vector<std::uint32_t> walls;
    walls.reserve(2 * builder.cell_count());
    for (int y = 0; y < builder.height; ++y) {
        for (int x = 0; x < builder.width; ++x) {
            if (x + 1 < builder.width) walls.push_back(2 * builder.number({x, y}));
            if (y + 1 < builder.height) walls.push_back(2 * builder.number({x, y}) + 1);
        }
        builder.pacer.idle(builder.width);
    }
    DisjointSets connected(builder.cell_count());
    for (std::size_t pieces = builder.cell_count(); pieces > 1; walls.pop_back()) {
        std::swap(walls[builder.random.below(walls.size())], walls.back());
        const auto number = static_cast<int>(walls.back() / 2);
        const Point cell{number % builder.width, number / builder.width};
        const Point other = cell + directions[walls.back() % 2];
        if (connected.join(number, builder.number(other))) {
            builder.carve(cell, other, watch);
            --pieces;
        } else {
            watch({EventKind::prune, tile_of_cell(other), tile_of_cell(cell)});
        }
    }
}

}  // namespace

void kruskal(MazeBuilder& builder) {
    watched_by(builder.observer, [&](const auto& watch) { merge(builder, watch); });
}

}  // namespace ratrun
