// Breadth-first search from both ends, always growing the smaller frontier by a whole layer.
// Because layers are whole, the first touch of the two is on a shortest route.

#include <algorithm>
#include <array>
#include <climits>
#include <optional>

#include "search/query.hpp"
#include "search/solvers.hpp"

namespace ratrun {
namespace {

struct Side {
    SpotList& layer;
    std::uint8_t mark;
    bool backward;
    int g = 0;
};

/// Moves the side out by one layer. Returns false, leaving the layer as it was, if it met `other`.
template <bool may_meet>
bool grow(Side& side, std::uint8_t other, Field& field, SpotList& spare, const auto& watch) {
    std::uint8_t* const marks = field.marks();
    const std::uint8_t fresh = field.fresh();
    const std::uint8_t own = side.mark;
    const std::array<Spot, 4> step = field.steps();
    spare.clear();
    Spot* next = spare.room_for(4 * side.layer.size() + 1);
    for (const Spot spot : side.layer) {
        watch({EventKind::take, field.point(spot), field.point(spot), side.g, 0, side.backward});
#pragma GCC unroll 4
        for (int direction = 0; direction < 4; ++direction) {
            const Spot neighbour = spot + step[direction];
            const std::uint8_t mark = marks[neighbour];
            if (may_meet && mark / Field::rank_unit == other / Field::rank_unit) return false;
            // Whether a tile is new is a coin toss in a maze, so both cases run the same code.
            const bool is_new = mark < fresh;
            marks[neighbour] = either(is_new, own + direction, mark);
            *next = neighbour;
            next += is_new;
            if (is_new)
                watch({EventKind::open, field.point(neighbour), field.point(spot), side.g + 1, 0,
                       side.backward});
        }
    }
    spare.keep(next);
    std::swap(side.layer, spare);
    ++side.g;
    return true;
}

/// The route through a place where the side that was growing touches the other.
Route join(const Side& side, const Side& other, Field& field) {
    for (const Spot spot : side.layer) {
        for (const Spot step : field.steps()) {
            if (field.marks()[spot + step] / Field::rank_unit != other.mark / Field::rank_unit)
                continue;
            Route route = field.trace(field.point(spot), side.g);
            Route rest = field.trace(field.point(spot + step), other.g);
            if (side.backward) std::swap(route, rest);
            route.points.insert(route.points.end(), rest.points.rbegin(), rest.points.rend());
            return route;
        }
    }
    return {};
}

std::optional<Route> search(Query& query, const auto& watch) {
    Field& field = query.space.field;
    auto& [from_start, from_goals, spare] = query.space.lists;
    Side forward{from_start, field.fresh(), false};
    Side backward{from_goals, static_cast<std::uint8_t>(field.fresh() + Field::rank_unit), true};
    const auto begin = [&](Side& side, Point at) {
        field.marks()[field.spot(at)] = side.mark;
        side.layer.push(field.spot(at));
        watch({EventKind::open, at, at, 0, 0, side.backward});
    };
    begin(forward, query.start);
    int apart = INT_MAX;  // fewer steps than this cannot meet, and need not look
    for (const Point goal : query.goals) {
        apart = std::min(apart, manhattan(query.start, goal));
        if (goal == query.start) return Route{{goal}};
        begin(backward, goal);
    }
    while (!forward.layer.empty() && !backward.layer.empty()) {
        const bool ahead = forward.layer.size() <= backward.layer.size();
        Side& side = ahead ? forward : backward;
        const Side& other = ahead ? backward : forward;
        query.pacer.tick(side.layer.size());
        if (forward.g + backward.g + 1 < apart ? grow<false>(side, other.mark, field, spare, watch)
                                               : grow<true>(side, other.mark, field, spare, watch))
            continue;
        if (query.goals.size() == 1) field.confine(query.start, 2 * (forward.g + backward.g + 2));
        return join(side, other, field);
    }
    return std::nullopt;
}

}  // namespace

std::optional<Route> bidirectional(Query& query) {
    return watched_by(query.observer, [&](const auto& watch) { return search(query, watch); });
}

}  // namespace ratrun
