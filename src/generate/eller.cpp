// Eller's algorithm, a row at a time: join some neighbours that are not yet connected, then lead
// each connected group down at least once. The last row joins all that is left.

#include <algorithm>

#include "generate/builder.hpp"
#include "maze/disjoint_sets.hpp"

namespace ratrun {

void eller(MazeBuilder& builder) {
    watched_by(builder.observer, [&](const auto& watch) {
        const auto width = static_cast<std::uint32_t>(builder.width);
        DisjointSets groups(width);
        DisjointSets groups_below(width);
        std::vector<std::uint32_t> members(width);
        std::vector<std::uint32_t> first_down(width);
        for (int y = 0;; ++y) {
            const bool is_last = y + 1 == builder.height;
            for (int x = 0; x + 1 < builder.width; ++x) {
                if ((is_last || builder.random.coin()) && groups.join(x, x + 1))
                    builder.carve({x, y}, {x + 1, y}, watch);
            }
            if (is_last) return;

            for (int x = 0; x < builder.width; ++x) ++members[groups.find(x)];
            std::ranges::fill(first_down, width);
            groups_below.reset();
            for (int x = 0; x < builder.width; ++x) {
                const std::uint32_t group = groups.find(x);
                const std::uint32_t chances_left = members[group]--;
                // Until its group has a way down, each cell has an equal chance to become it.
                const bool needed = first_down[group] == width;
                if (builder.random.below(needed ? chances_left : 3) != 0) continue;
                if (needed) first_down[group] = x;
                groups_below.join(x, first_down[group]);
                builder.carve({x, y}, {x, y + 1}, watch);
            }
            std::swap(groups, groups_below);
        }
    });
}

}  // namespace ratrun
