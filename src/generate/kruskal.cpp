// Kruskal's algorithm: go through the walls in random order, and open each one whose two cells are
// not yet connected.

#include "generate/generators.hpp"
#include "generate/site.hpp"
#include "maze/disjoint_sets.hpp"

namespace ratrun {
namespace {

void merge(Site& site, const auto& watch) {
    // A wall is twice the number of a cell, plus 0 for its right side or 1 for its lower side.
    std::vector<std::uint32_t> walls;
    walls.reserve(2 * site.cell_count());
    for (int y = 0; y < site.height; ++y) {
        for (int x = 0; x < site.width; ++x) {
            if (x + 1 < site.width) walls.push_back(2 * site.number({x, y}));
            if (y + 1 < site.height) walls.push_back(2 * site.number({x, y}) + 1);
        }
        site.pacer.idle(site.width);
    }
    DisjointSets connected(site.cell_count());
    for (std::size_t pieces = site.cell_count(); pieces > 1; walls.pop_back()) {
        std::swap(walls[site.random.below(walls.size())], walls.back());
        const auto number = static_cast<int>(walls.back() / 2);
        const Point cell{number % site.width, number / site.width};
        const Point other = cell + directions[walls.back() % 2];
        if (connected.join(number, site.number(other))) {
            site.carve(cell, other, watch);
            --pieces;
        } else {
            watch({EventKind::prune, tile_of_cell(other), tile_of_cell(cell)});
        }
    }
}

}  // namespace

void kruskal(Site& site) {
    watched_by(site.observer, [&](const auto& watch) { merge(site, watch); });
}

}  // namespace ratrun
