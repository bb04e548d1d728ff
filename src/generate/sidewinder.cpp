// Sidewinder: in each row, extend a run to the right or end it by opening upwards from a random
// one of its cells. The top row is one run.

#include <utility>

#include "generate/builder.hpp"

namespace ratrun {

void sidewinder(MazeBuilder& builder) {
    watched_by(builder.observer, [&](const auto& watch) {
        for (int y = 0; y < builder.height; ++y) {
            int run = 0;
            for (int x = 0; x < builder.width; ++x) {
                ++run;
                if (x + 1 < builder.width && (y == 0 || builder.random.coin())) {
                    builder.carve({x, y}, {x + 1, y}, watch);
                } else if (y > 0) {
                    const int chosen =
                        x - static_cast<int>(builder.random.below(std::exchange(run, 0)));
                    builder.carve({chosen, y}, {chosen, y - 1}, watch);
                }
            }
        }
    });
}

}  // namespace ratrun
