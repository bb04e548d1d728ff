#include "generate/generators.hpp"
#include "generate/site.hpp"

namespace ratrun {

void open_loops(Site& site, int share) {
    // Selection sampling: an exact number of walls, all equally likely, with no list of them.
    std::size_t standing = static_cast<std::size_t>(site.width - 1) * (site.height - 1);
    std::size_t wanted = (standing * share + 5000) / 10000;
    watched_by(site.observer, [&](const auto& watch) {
        for (int y = 0; y < site.height && wanted > 0; ++y) {
            for (int x = 0; x < site.width; ++x) {
                const Point cell{x, y};
                for (const Point step : {directions[0], directions[1]}) {
                    if (!site.contains(cell + step)) continue;
                    if (site.grid.is_floor(tile_of_cell(cell) + step)) continue;
                    if (site.random.below(standing--) >= wanted) continue;
                    site.carve(cell, cell + step, watch);
                    --wanted;
                }
            }
            site.pacer.tick(site.width);
        }
    });
}

}  // namespace ratrun
