// A*: always take the open tile with the lowest F = G + H, where G is the steps from the start and
// H the Manhattan distance to the goal.
//
// One step raises F by 0, 1 or 2 (1 only with several goals), so the open list needs no heap: it is
// three stacks, for the lowest F and the two above it. G needs no storing either: it is F - H.

#include "search/query.hpp"
#include "search/solvers.hpp"

namespace ratrun {
namespace {

/// The stacks hold coordinates, which H needs, in one word.
Spot pack(Point p) {
    return (p.y << 16) + p.x;
}
Point unpack(Spot packed) {
    return {static_cast<int>(packed & 0xFFFF), static_cast<int>(packed >> 16)};
}

/// The lowest mark of a tile whose F is `rise` above the lowest. A better G means a higher mark,
/// and closed tiles keep the highest, so one comparison covers walls, closed tiles and worse ways.
int mark_for(int fresh, int rise) {
    return fresh + (2 - rise) * Field::rank_unit;
}

/// The lowest F is used up: each stack moves down one, losing tiles that have since found a better
/// G.
void raise_lowest_f(std::array<SpotList, 3>& open, Field& field) {
    std::uint8_t* const marks = field.marks();
    for (int rise = 1; rise <= 2; ++rise) {
        const int better = mark_for(field.fresh(), rise - 1);
        Spot* kept = open[rise].begin();
        for (const Spot packed : open[rise]) {
            std::uint8_t& mark = marks[field.spot(unpack(packed))];
            const bool still_here = mark < better;
            mark += still_here * Field::rank_unit;
            *kept = packed;
            kept += still_here;
        }
        open[rise].keep(kept);
        std::swap(open[rise - 1], open[rise]);
    }
}

std::optional<Route> search(Query& query, const auto& goals, const auto& watch) {
    Field& field = query.space.field;
    std::uint8_t* const marks = field.marks();
    const int fresh = field.fresh();
    const std::array<Spot, 4> step = field.steps();
    std::array<SpotList, 3>& open = query.space.lists;

    int f = goals.distance(query.start);
    open[0].push(pack(query.start));
    marks[field.spot(query.start)] = mark_for(fresh, 0);
    watch({EventKind::open, query.start, query.start, 0, f});

    while (!open[0].empty() || !open[1].empty() || !open[2].empty()) {
        if (open[0].empty()) {
            raise_lowest_f(open, field);
            ++f;
            continue;
        }
        // Room is made for a batch of tiles at a time, to keep that check out of the loop.
        constexpr int batch = 256;
        Spot* lowest = open[0].room_for(4 * batch);
        Spot* one_higher = open[1].room_for(4 * batch);
        Spot* two_higher = open[2].room_for(4 * batch);
        const Spot* const bottom = open[0].begin();
        int taken = 0;
        for (; taken < batch && lowest != bottom; ++taken) {
            const Point at = unpack(*--lowest);
            const Spot spot = (at.y + 1) * step[1] + at.x + 1;
            const int g = f - goals.distance(at);
            watch({EventKind::take, at, at, g, f - g});
            if (goals.contains(at)) {
                field.confine(query.start, f + 1);
                return field.trace(at, f);
            }
#pragma GCC unroll 4
            for (int direction = 0; direction < 4; ++direction) {
                std::uint8_t& mark = marks[spot + step[direction]];
                const int rise = goals.rise(at, direction);
                if (mark >= mark_for(fresh, rise)) continue;
                const Point next = at + directions[direction];
                watch({mark < fresh ? EventKind::open : EventKind::improve, next, at, g + 1,
                       goals.distance(next)});
                mark = mark_for(fresh, rise) + direction;  // the direction is the way to the parent
                if (rise == 0) {
                    *lowest++ = pack(next);
                } else if (rise == 1) {
                    *one_higher++ = pack(next);
                } else {
                    *two_higher++ = pack(next);
                }
            }
        }
        open[0].keep(lowest);
        open[1].keep(one_higher);
        open[2].keep(two_higher);
        query.pacer.tick(taken);
    }
    return std::nullopt;
}

}  // namespace

std::optional<Route> astar(Query& query) {
    return specialised(
        query, [&](const auto& goals, const auto& watch) { return search(query, goals, watch); });
}

}  // namespace ratrun
