// Jump point search for four directions: A* that lists only the tiles where a route may turn.
//
// Of all equally short routes it looks only at those that go up or down as early as they can. Such
// a route may turn from a column into a row anywhere, but from a row into a column only just past
// a corner. A tile notes which ways it has been left, not that it is closed, because arriving
// another way may allow other turns.

#include <algorithm>
#include <queue>

#include "search/tuned/query.hpp"

namespace ratrun {
namespace {

struct Jump {
    Point to;
    int g;
    int heading;
    std::uint32_t parent;
};

/// The next jump point from `at`, or a wall if there is none.
Point jump(const Grid& grid, const JumpStops& stops, const auto& goals, Point at, int direction) {
    if (direction == 0) return stops.right_of(at);
    if (direction == 2) return stops.left_of(at);
    do {
        at.y += directions[direction].y;
    } while (grid.is_floor(at) && !goals.contains(at) && grid.is_wall(stops.right_of(at)) &&
             grid.is_wall(stops.left_of(at)));
    return at;
}

bool may_turn(const Grid& grid, const Jump& arrival, int direction) {
    if (arrival.g == 0 || direction == arrival.heading) return true;
    if (direction == opposite(arrival.heading)) return false;
    return direction % 2 == 0 ||
           grid.is_wall(arrival.to - directions[arrival.heading] + directions[direction]);
}

Route trace(const std::vector<Jump>& jumps, const Jump& last) {
    Route route{std::vector<Point>(last.g + 1, last.to)};
    for (const Jump* leg = &last; leg->g > 0; leg = &jumps[leg->parent]) {
        for (int g = leg->g; g > jumps[leg->parent].g; --g)
            route.points[g - 1] = route.points[g] - directions[leg->heading];
    }
    return route;
}

std::optional<Route> search_by_jumps(Query& query, const JumpStops& stops, const auto& goals,
                                     const auto& watch) {
    const Grid& grid = query.space.grid;
    TileMarks& tiles = query.space.tiles;
    std::vector<Jump> jumps;
    // F above the jump's number, counted down so that ties go to the latest.
    std::priority_queue<std::uint64_t, std::vector<std::uint64_t>, std::greater<>> open;
    const auto list = [&](const Jump& next, Point from) {
        const int h = goals.distance(next.to);
        open.push(static_cast<std::uint64_t>(next.g + h) << 32 |
                  ~static_cast<std::uint32_t>(jumps.size()));
        jumps.push_back(next);
        watch({EventKind::open, next.to, from, next.g, h});
    };
    list({query.start, 0, 0, 0}, query.start);
    while (!open.empty()) {
        const auto number = ~static_cast<std::uint32_t>(open.top());
        open.pop();
        const Jump here = jumps[number];
        watch({EventKind::take, here.to, here.to, here.g, goals.distance(here.to)});
        if (goals.contains(here.to)) {
            tiles.confine(query.start, here.g);
            return trace(jumps, here);
        }
        std::uint8_t& ways_left = tiles.marks()[tiles.index_of(here.to)];
        ways_left = std::max(ways_left, tiles.fresh());
        for (int direction = 0; direction < 4; ++direction) {
            if ((ways_left >> direction & 1) != 0 || !may_turn(grid, here, direction)) continue;
            ways_left |= 1 << direction;
            const Point next = jump(grid, stops, goals, here.to, direction);
            query.pacer.tick(manhattan(here.to, next));
            if (grid.is_floor(next))
                list({next, here.g + manhattan(here.to, next), direction, number}, here.to);
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<Route> jps(Query& query) {
    std::optional<JumpStops>& stops = query.space.jump_stops;
    if (!stops) stops.emplace(query.space.grid);
    stops->aim_at(query.goals);
    return watched_by(query.options.observer, [&](const auto& watch) {
        return with_goals(
            query, [&](const auto& goals) { return search_by_jumps(query, *stops, goals, watch); });
    });
}

}  // namespace ratrun
