// A* for runs that nobody watches; textbook/best_first.cpp is the same search. The trick is
// a bucket queue, as in Dial's algorithm.
//
// A step towards the goal leaves F as it is, and a step away raises it by 2 (or by 1, with several
// goals). So no heap is needed: `open` holds the tiles with the lowest F, and a neighbour with a
// higher F waits, under the tile that it was seen from, until F has risen that far. If a better G
// reaches it first, that parent wins. G needs no storing either: it is F - H.

#include "search/tuned/query.hpp"

namespace ratrun {
namespace {

/// The lists hold coordinates, which H needs, in one word.
constexpr TileIndex pack(Point p) {
    return p.y * 65536 + p.x;
}
Point unpack(TileIndex packed) {
    return {static_cast<int>(packed & 0xFFFF), static_cast<int>(packed >> 16)};
}

/// The marks as the inner loops see it: few enough values to stay in registers.
struct MarksInRegisters {
    std::uint8_t* marks;
    std::ptrdiff_t stride;
    unsigned fresh;

    /// Opens the unseen neighbours whose F is `rise` higher, at the `end` of the open list, and
    /// says whether any with a still higher F are left waiting. Whether a tile is unseen is a coin
    /// toss, so both cases run the same code.
    RATRUN_INLINE bool open_around(TileIndex tile, int rise, const auto& goals,
                                   TileIndex*& end) const {
        std::uint8_t* const here = marks + unpack(tile).y * stride + unpack(tile).x;
        unsigned lowest_left = TileMarks::wall;
        goals.for_each_step(unpack(tile), [&](int direction, int step_rise) RATRUN_INLINE_LAMBDA {
            const Point step = directions[direction];
            std::uint8_t& mark = here[step.y * stride + step.x];
            const unsigned old = mark;
            if (step_rise > rise) lowest_left = std::min(lowest_left, old);
            if (step_rise != rise) return;
            mark = either(old < fresh, fresh + direction, old);  // the direction tells the parent
            *end = tile + pack(step);
            end += old < fresh;
        });
        return lowest_left < fresh;
    }
};

/// Takes the tiles with the lowest F until none is left or one is a goal, which it returns.
template <class Goals>
RATRUN_NO_INLINE std::optional<Point> take_all(Query& query, const MarksInRegisters& given,
                                               const Goals& given_goals) {
    // Copies, where they are cheap, need not be reloaded after each mark is written.
    const MarksInRegisters view = given;
    const std::conditional_t<std::is_trivially_copyable_v<Goals>, Goals, const Goals&> goals =
        given_goals;
    auto& [open, waiting, waited] = query.space.lists;
    // Ties go to the newest tile, which heads straight for the goal. But the oldest do not depend
    // on each other and are worked faster, so a long search spends a small share on them first.
    const std::size_t oldest_first = query.pacer.done() / 2048 * 256;
    for (std::size_t first = 0; first < open.size();) {
        constexpr std::size_t batch = 256;  // room is made for many tiles at a time
        TileIndex* end = open.room_for(4 * batch);
        TileIndex* begin = open.begin() + first;
        TileIndex* parents = waiting.room_for(batch);
        std::size_t left = batch;
        for (const bool newest = first >= oldest_first; left > 0 && begin != end; --left) {
            const TileIndex tile = newest ? *--end : *begin++;
            if (goals.contains(unpack(tile))) return unpack(tile);
            *parents = tile;
            parents += view.open_around(tile, 0, goals, end);
        }
        first = begin - open.begin();
        open.keep(end);
        waiting.keep(parents);
        query.pacer.tick(batch - left);
    }
    open.clear();
    return std::nullopt;
}

template <class Goals>
std::optional<Route> search_by_two_lists(Query& query, const Goals& goals) {
    TileMarks& tiles = query.space.tiles;
    const MarksInRegisters view{tiles.marks() + tiles.index_of({0, 0}),
                                static_cast<std::ptrdiff_t>(tiles.stride()), tiles.fresh()};
    auto& [open, waiting, waited] = query.space.lists;  // parents taken at this F, and at F - 1
    const auto open_waiting = [&](IndexList& parents, int rise) {
        TileIndex* end = open.room_for(4 * parents.size() + 1);
        for (const TileIndex tile : parents) view.open_around(tile, rise, goals, end);
        open.keep(end);
    };

    int f = goals.distance(query.start);
    open.push(pack(query.start));
    tiles.marks()[tiles.index_of(query.start)] = tiles.fresh();

    while (!open.empty() || !waited.empty()) {
        const std::optional<Point> goal = take_all(query, view, goals);
        if (goal) {
            tiles.confine(query.start, f + 1);
            return tiles.trace(*goal, f);
        }
        f += Goals::least_rise;
        if constexpr (Goals::least_rise == 1) open_waiting(waited, 2);
        open_waiting(waiting, Goals::least_rise);
        if constexpr (Goals::least_rise == 1) std::swap(waiting, waited);
        waiting.clear();
    }
    return std::nullopt;
}

}  // namespace

std::optional<Route> astar(Query& query) {
    return with_goals(query, [&](const auto& goals) { return search_by_two_lists(query, goals); });
}

}  // namespace ratrun
