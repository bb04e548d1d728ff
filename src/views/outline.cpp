#include "views/outline.hpp"

#include "maze/geometry.hpp"

namespace ratrun {
namespace {

void add_loop(Path& path, const std::vector<Point>& corners, double radius) {
    const auto near = [&](Point corner, Point other) {
        return vec(corner) + vec(directions[direction_to(corner, other)]) * radius;
    };
    const std::size_t count = corners.size();
    for (std::size_t i = 0; i < count; ++i) {
        const Vec entry = near(corners[i], corners[(i + count - 1) % count]);
        i == 0 ? path.move_to(entry) : path.line_to(entry);
        if (radius > 0) path.bend_to(vec(corners[i]), near(corners[i], corners[(i + 1) % count]));
    }
    path.close();
}

}  // namespace

Path wall_outline(const Grid& grid, TileRange area, double corner_radius) {
    area = area & TileRange::of(grid);
    const auto solid = [&](Point p) { return area.contains(p) && grid.is_wall(p); };
    const auto index = [&](Point p) {
        return std::size_t{1} * (p.y - area.first.y) * area.width() + p.x - area.first.x;
    };
    // Where the side of a tile that runs in each direction ends, going clockwise.
    constexpr std::array<Point, 4> side_end{{{1, 0}, {1, 1}, {0, 1}, {0, 0}}};
    std::vector<bool> top_traced(std::size_t{1} * area.width() * area.height());
    Path path;
    area.for_each([&](Point first) {
        if (!solid(first) || solid(first - Point{0, 1}) || top_traced[index(first)]) return;
        // Follow the edge with the wall on the right hand.
        std::vector<Point> corners;
        Point tile = first;
        int heading = 0;
        do {
            if (heading == 0) top_traced[index(tile)] = true;
            const Point ahead = tile + directions[heading];
            const int leftwards = (heading + 3) % 4;
            if (!solid(ahead)) {
                corners.push_back(tile + side_end[heading]);
                heading = (heading + 1) % 4;
            } else if (solid(ahead + directions[leftwards])) {
                corners.push_back(tile + side_end[heading]);
                tile = ahead + directions[leftwards];
                heading = leftwards;
            } else {
                tile = ahead;
            }
        } while (tile != first || heading != 0);
        add_loop(path, corners, corner_radius);
    });
    return path;
}

Path line_through(const std::vector<Point>& tiles) {
    Path path;
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        if (i == 0) {
            path.move_to(centre(tiles[i]));
        } else if (i + 1 == tiles.size() || tiles[i] - tiles[i - 1] != tiles[i + 1] - tiles[i]) {
            path.line_to(centre(tiles[i]));
        }
    }
    return path;
}

}  // namespace ratrun
