// textbook/from_both_ends.cpp for runs that nobody watches, with a byte for each tile and no branch
// for each neighbour.

#include <algorithm>
#include <array>
#include <climits>

#include "search/tuned/query.hpp"

namespace ratrun {
namespace {

struct Side {
    IndexList& layer;
    std::uint8_t mark;
    bool backward;
    int g = 0;
};

/// Moves the side out by one layer. Returns false, leaving the layer as it was, if it met `other`.
template <bool may_meet>
bool grow(Side& side, std::uint8_t other, TileMarks& tiles, IndexList& spare) {
    std::uint8_t* const marks = tiles.marks();
    const std::uint8_t fresh = tiles.fresh();
    const std::uint8_t own = side.mark;
    const std::array<TileIndex, 4> step = tiles.steps();
    spare.clear();
    TileIndex* next = spare.room_for(4 * side.layer.size() + 1);
    for (const TileIndex index : side.layer) {
#pragma GCC unroll 4
        for (int direction = 0; direction < 4; ++direction) {
            const TileIndex neighbour = index + step[direction];
            const std::uint8_t mark = marks[neighbour];
            if (may_meet && mark / TileMarks::rank_unit == other / TileMarks::rank_unit)
                return false;
            // Whether a tile is new is a coin toss in a maze, so both cases run the same code.
            const bool is_new = mark < fresh;
            marks[neighbour] = either(is_new, own + direction, mark);
            *next = neighbour;
            next += is_new;
        }
    }
    spare.keep(next);
    std::swap(side.layer, spare);
    ++side.g;
    return true;
}

/// The route through a place where the side that was growing touches the other.
Route join(const Side& side, const Side& other, TileMarks& tiles) {
    for (const TileIndex index : side.layer) {
        for (const TileIndex step : tiles.steps()) {
            if (tiles.marks()[index + step] / TileMarks::rank_unit !=
                other.mark / TileMarks::rank_unit)
                continue;
            Route route = tiles.trace(tiles.point(index), side.g);
            Route rest = tiles.trace(tiles.point(index + step), other.g);
            if (side.backward) std::swap(route, rest);
            route.points.insert(route.points.end(), rest.points.rbegin(), rest.points.rend());
            return route;
        }
    }
    return {};
}

}  // namespace

std::optional<Route> bidirectional(Query& query) {
    TileMarks& tiles = query.space.tiles;
    auto& [from_start, from_goals, spare] = query.space.lists;
    Side forward{from_start, tiles.fresh(), false};
    Side backward{from_goals, static_cast<std::uint8_t>(tiles.fresh() + TileMarks::rank_unit),
                  true};
    const auto begin = [&](Side& side, Point at) {
        tiles.marks()[tiles.index_of(at)] = side.mark;
        side.layer.push(tiles.index_of(at));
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
        if (forward.g + backward.g + 1 < apart ? grow<false>(side, other.mark, tiles, spare)
                                               : grow<true>(side, other.mark, tiles, spare))
            continue;
        if (query.goals.size() == 1) tiles.confine(query.start, 2 * (forward.g + backward.g + 2));
        return join(side, other, tiles);
    }
    return std::nullopt;
}

}  // namespace ratrun
