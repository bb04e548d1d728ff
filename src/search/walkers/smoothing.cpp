#include "search/walkers/smoothing.hpp"

#include <algorithm>
#include <cmath>

#include "ratrun/solve.hpp"
#include "search/walkers/body.hpp"

namespace ratrun {
namespace {

/// Whether `holds` for each tile that a tile-sized square overlaps as it slides from `a` to `b`.
bool all_swept(Point a, Point b, const auto& holds) {
    const std::int64_t across = std::abs(b.x - a.x);
    const std::int64_t down = std::abs(b.y - a.y);
    const Point way{b.x < a.x ? -1 : 1, b.y < a.y ? -1 : 1};
    for (int row = 0; row <= down; ++row) {
        // It overlaps this row from the moment it leaves the one before until it is in the next.
        const std::int64_t first = down == 0 ? 0 : std::max(0, row - 1) * across / down;
        const std::int64_t last = row >= down - 1 ? across : ((row + 1) * across + down - 1) / down;
        for (auto column = static_cast<int>(first); column <= last; ++column) {
            if (!holds(a + Point{column * way.x, row * way.y})) return false;
        }
    }
    return true;
}

double length_between(Point a, Point b) {
    const double across = b.x - a.x;
    const double down = b.y - a.y;
    return std::sqrt(across * across + down * down);
}

bool goes_straight_on(Point a, Point b, Point c) {
    const Point in = b - a;
    const Point out = c - b;
    return 1LL * in.x * out.y == 1LL * in.y * out.x && 1LL * in.x * out.x + 1LL * in.y * out.y > 0;
}

}  // namespace

bool has_line_of_sight(const Grid& grid, Point from, Point to, int body) {
    check_body(body);
    return grid.contains(from) && grid.contains(to) &&
           all_swept(from, to, [&](Point place) { return fits(grid, place, body); });
}

std::vector<Point> waypoints_of(const Route& route, const Grid& places, const Costs* costs) {
    const std::vector<Point>& points = route.points;
    std::vector<double> cost_to(points.size());
    for (std::size_t i = 1; i < points.size(); ++i)
        cost_to[i] = cost_to[i - 1] + length_between(points[i - 1], points[i]) *
                                          (costs != nullptr ? costs->at(points[i]) : 1);
    const auto may_cut = [&](std::size_t from, std::size_t to) {
        const double dearest =
            (cost_to[to] - cost_to[from]) / length_between(points[from], points[to]) * (1 + 1e-12);
        return all_swept(points[from], points[to], [&](Point place) {
            return places.is_floor(place) && (costs == nullptr || costs->at(place) <= dearest);
        });
    };

    std::vector<std::size_t> kept{0};
    while (kept.back() + 1 < points.size()) {
        // The stride doubles while the line holds, and halves when it does not.
        std::size_t end = kept.back() + 1;
        for (std::size_t stride = 1; stride > 0 && end + 1 < points.size();) {
            const std::size_t further = std::min(end + stride, points.size() - 1);
            const bool holds = may_cut(kept.back(), further);
            stride = holds ? 2 * stride : (further - end) / 2;
            if (holds) end = further;
        }
        // A later place may be in sight again of an earlier turn.
        while (kept.size() > 1 && may_cut(kept[kept.size() - 2], end)) kept.pop_back();
        kept.push_back(end);
    }
    std::vector<Point> waypoints;
    for (const std::size_t i : kept) {
        if (waypoints.size() > 1 &&
            goes_straight_on(waypoints[waypoints.size() - 2], waypoints.back(), points[i]))
            waypoints.pop_back();
        waypoints.push_back(points[i]);
    }
    return waypoints;
}

}  // namespace ratrun
