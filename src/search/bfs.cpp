// Breadth-first search: take every tile that is G steps away before any that is G + 1 away.

#include "search/query.hpp"
#include "search/solvers.hpp"

namespace ratrun {
namespace {

std::optional<Route> search(Query& query, const auto& goals, const auto& watch) {
    Field& field = query.space.field;
    std::uint8_t* const marks = field.marks();
    const std::uint8_t fresh = field.fresh();
    const std::array<Spot, 4> step = field.steps();
    SpotList& layer = query.space.lists[0];
    SpotList& next_layer = query.space.lists[1];

    layer.push(field.spot(query.start));
    marks[field.spot(query.start)] = fresh;
    watch({EventKind::open, query.start, query.start});

    for (int g = 0; !layer.empty(); ++g) {
        Spot* next = next_layer.room_for(4 * layer.size());
        for (const Spot spot : layer) {
            const Point at = field.point(spot);
            watch({EventKind::take, at, at, g});
            if (goals.contains(at)) {
                field.confine(query.start, g + 1);
                return field.trace(at, g);
            }
            for (int direction = 0; direction < 4; ++direction) {
                const Spot neighbour = spot + step[direction];
                if (marks[neighbour] >= fresh) continue;
                marks[neighbour] = fresh + direction;
                *next++ = neighbour;
                watch({EventKind::open, at + directions[direction], at, g + 1});
            }
        }
        query.pacer.tick(layer.size());
        next_layer.keep(next);
        std::swap(layer, next_layer);
        next_layer.clear();
    }
    return std::nullopt;
}

}  // namespace

std::optional<Route> bfs(Query& query) {
    return specialised(
        query, [&](const auto& goals, const auto& watch) { return search(query, goals, watch); });
}

}  // namespace ratrun
