// Hunt and kill: walk to random unvisited neighbours until stuck; then hunt for the first
// unvisited cell in reading order, join it to the maze, and walk on from there.

#include "generate/generators.hpp"
#include "generate/site.hpp"

namespace ratrun {
namespace {

void hunt(Site& site, const auto& watch) {
    CellSet visited(site);
    const auto is_visited = [&](Point cell) { return visited.contains(cell); };
    // All before the hunt's place is visited, so it never looks back and always has a neighbour.
    for (int number = 0; number < site.width * site.height; ++number) {
        Point cell{number % site.width, number / site.width};
        if (visited.contains(cell)) continue;
        watch(cell_event(EventKind::take, cell));
        if (number > 0)
            site.carve(cell + directions[site.random_way(cell, is_visited)], cell, watch);
        while (true) {
            visited.insert(cell);
            const int way = site.random_way(cell, std::not_fn(is_visited));
            if (way == Site::no_way) break;
            site.carve(cell, cell + directions[way], watch);
            cell = cell + directions[way];
        }
    }
}

}  // namespace

void hunt_and_kill(Site& site) {
    watched_by(site.observer, [&](const auto& watch) { hunt(site, watch); });
}

}  // namespace ratrun
