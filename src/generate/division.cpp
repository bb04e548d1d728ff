// Recursive division: build a wall with one gap across a room, and do the same in both halves.

#include "generate/builder.hpp"

namespace ratrun {

void division(MazeBuilder& builder) {
    struct Room {
        Point corner;
        Point size;
    };
    watched_by(builder.observer, [&](const auto& watch) {
        builder.grid = bare_posts(builder.width, builder.height);
        std::vector<Room> rooms{{{0, 0}, {builder.width, builder.height}}};
        while (!rooms.empty()) {
            const auto [corner, size] = rooms.back();
            rooms.pop_back();
            if (size.x == 1 || size.y == 1) {
                builder.pacer.tick(size.x * size.y - 1);
                continue;
            }
            // The code below is written for an upright wall; `turned` makes it a level one.
            const bool upright = size.x == size.y ? builder.random.coin() : size.x > size.y;
            const auto turned = [=](Point p) { return upright ? p : Point{p.y, p.x}; };
            const auto [width, height] = turned(size);
            const int left = 1 + static_cast<int>(builder.random.below(width - 1));
            const int gap = static_cast<int>(builder.random.below(height));
            const auto wall_tile = [&, origin = tile_of_cell(corner)](int y) {
                return origin + turned({2 * left - 1, 2 * y});
            };
            for (int y = 0; y < height; ++y) GridBits::close(builder.grid, wall_tile(y));
            watch({EventKind::build, wall_tile(height - 1), wall_tile(0)});
            builder.carve(corner + turned({left - 1, gap}), corner + turned({left, gap}), watch);
            rooms.push_back({corner + turned({left, 0}), turned({width - left, height})});
            rooms.push_back({corner, turned({left, height})});
        }
    });
}

}  // namespace ratrun
