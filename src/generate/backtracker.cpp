// The backtracker: walk to a random unvisited neighbour while there is one, else step back.

#include "generate/generators.hpp"
#include "generate/site.hpp"

namespace ratrun {
namespace {

void dig(Site& site, const auto& watch) {
    CellSet visited(site);
    std::vector<std::uint8_t> ways_taken;
    Point cell{0, 0};
    watch(cell_event(EventKind::advance, cell));
    while (true) {
        visited.insert(cell);
        const int way = site.random_way(cell, [&](Point next) { return !visited.contains(next); });
        if (way != Site::no_way) {
            site.carve(cell, cell + directions[way], watch);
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

void backtracker(Site& site) {
    watched_by(site.observer, [&](const auto& watch) { dig(site, watch); });
}

}  // namespace ratrun
