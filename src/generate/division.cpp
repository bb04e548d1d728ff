// Recursive division: build a wall with one gap across a room, and do the same in both halves.

#include "generate/generators.hpp"
#include "generate/site.hpp"

namespace ratrun {
namespace {

struct Room {
    Point corner;
    Point size;
};

void divide(Site& site, const auto& watch) {
    site.grid = bare_posts(site.width, site.height);
    std::vector<Room> rooms{{{0, 0}, {site.width, site.height}}};
    while (!rooms.empty()) {
        const auto [corner, size] = rooms.back();
        rooms.pop_back();
        if (size.x == 1 || size.y == 1) {
            site.pacer.tick(size.x * size.y - 1);
            continue;
        }
        // The code below is written for an upright wall; `turned` makes it a level one.
        const bool upright = size.x == size.y ? site.random.coin() : size.x > size.y;
        const auto turned = [=](Point p) { return upright ? p : Point{p.y, p.x}; };
        const auto [width, height] = turned(size);
        const int left = 1 + static_cast<int>(site.random.below(width - 1));
        const int gap = static_cast<int>(site.random.below(height));
        const auto wall_tile = [&, origin = tile_of_cell(corner)](int y) {
            return origin + turned({2 * left - 1, 2 * y});
        };
        for (int y = 0; y < height; ++y) GridBits::close(site.grid, wall_tile(y));
        watch({EventKind::build, wall_tile(height - 1), wall_tile(0)});
        site.carve(corner + turned({left - 1, gap}), corner + turned({left, gap}), watch);
        rooms.push_back({corner + turned({left, 0}), turned({width - left, height})});
        rooms.push_back({corner, turned({left, height})});
    }
}

}  // namespace

void division(Site& site) {
    watched_by(site.observer, [&](const auto& watch) { divide(site, watch); });
}

}  // namespace ratrun
