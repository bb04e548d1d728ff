#include "paint/outline.hpp"

#include <cmath>
#include <numbers>

#include "maze/geometry.hpp"

namespace ratrun {
namespace {

QPointF vector_of(Point p) {
    return QPointF(p.x, p.y);
}

void add_loop(QPainterPath& path, const std::vector<Point>& corners, double radius) {
    const auto near = [&](Point corner, Point other) {
        return vector_of(corner) + radius * vector_of(directions[direction_to(corner, other)]);
    };
    const std::size_t count = corners.size();
    for (std::size_t i = 0; i < count; ++i) {
        const QPointF entry = near(corners[i], corners[(i + count - 1) % count]);
        i == 0 ? path.moveTo(entry) : path.lineTo(entry);
        if (radius > 0)
            path.quadTo(vector_of(corners[i]), near(corners[i], corners[(i + 1) % count]));
    }
    path.closeSubpath();
}

}  // namespace

QPainterPath wall_outline(const Grid& grid, QRect area, double corner_radius) {
    area &= bounds(grid);
    const auto solid = [&](Point p) { return area.contains(p.x, p.y) && grid.is_wall(p); };
    const auto index = [&](Point p) {
        return std::size_t{1} * (p.y - area.y()) * area.width() + p.x - area.x();
    };
    // Where the side of a tile that runs in each direction ends, going clockwise.
    constexpr std::array<Point, 4> side_end{{{1, 0}, {1, 1}, {0, 1}, {0, 0}}};
    std::vector<bool> top_traced(std::size_t{1} * area.width() * area.height());
    QPainterPath path;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            const Point first{x, y};
            if (!solid(first) || solid({x, y - 1}) || top_traced[index(first)]) continue;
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
        }
    }
    return path;
}

QPainterPath line_through(const std::vector<Point>& tiles) {
    QPainterPath path;
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        if (i == 0) {
            path.moveTo(centre(tiles[i]));
        } else if (i + 1 == tiles.size() || tiles[i] - tiles[i - 1] != tiles[i + 1] - tiles[i]) {
            path.lineTo(centre(tiles[i]));
        }
    }
    return path;
}

QPainterPath star_shape(QPointF middle, double radius) {
    QPolygonF tips;
    for (int i = 0; i < 10; ++i) {
        const double angle = i * std::numbers::pi / 5;
        tips << middle +
                    QPointF(std::sin(angle), -std::cos(angle)) * radius * (i % 2 == 0 ? 1 : 0.52);
    }
    QPainterPath path;
    path.addPolygon(tips);
    path.closeSubpath();
    return path;
}

QPainterPath arrow_head(QPointF middle, Point step, double size) {
    const QPointF along = vector_of(step) * size / 2;
    const QPointF across(-along.y() * 1.15, along.x() * 1.15);
    QPainterPath path(middle + along);
    path.lineTo(middle - along + across);
    path.lineTo(middle - along - across);
    path.closeSubpath();
    return path;
}

}  // namespace ratrun
