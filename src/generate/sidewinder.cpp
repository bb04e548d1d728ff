// Sidewinder: in each row, extend a run to the right or end it by opening upwards from a random
// one of its cells. The top row is one run.

#include <utility>

#include "generate/generators.hpp"
#include "generate/site.hpp"

namespace ratrun {
namespace {

void wind(Site& site, const auto& watch) {
    for (int y = 0; y < site.height; ++y) {
        int run = 0;
        for (int x = 0; x < site.width; ++x) {
            ++run;
            if (x + 1 < site.width && (y == 0 || site.random.coin())) {
                site.carve({x, y}, {x + 1, y}, watch);
            } else if (y > 0) {
                const int chosen = x - static_cast<int>(site.random.below(std::exchange(run, 0)));
                site.carve({chosen, y}, {chosen, y - 1}, watch);
            }
        }
    }
}

}  // namespace

void sidewinder(Site& site) {
    watched_by(site.observer, [&](const auto& watch) { wind(site, watch); });
}

}  // namespace ratrun
