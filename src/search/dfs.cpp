// Depth-first search: go on to the first unvisited neighbour, and step back when there is none.

#include <optional>

#include "search/query.hpp"
#include "search/solvers.hpp"

namespace ratrun {
namespace {

std::optional<Route> search(Query& query, const auto& goals, const auto& watch) {
    Field& field = query.space.field;
    const auto mark = [&](Point p) -> std::uint8_t& { return field.marks()[field.spot(p)]; };
    Point at = query.start;
    mark(at) = field.fresh();
    watch({EventKind::advance, at, at});
    for (int g = 0; g >= 0; query.pacer.tick()) {
        if (goals.contains(at)) return field.trace(at, g);
        int way = 0;
        while (way < 4 && mark(at + directions[way]) >= field.fresh()) ++way;
        if (way < 4) {
            watch({EventKind::advance, at + directions[way], at, ++g});
            at = at + directions[way];
            mark(at) = field.fresh() + way;
        } else {
            watch({EventKind::retreat, at, at, g--});
            at = at - directions[mark(at) % Field::rank_unit];
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<Route> dfs(Query& query) {
    return specialised(
        query, [&](const auto& goals, const auto& watch) { return search(query, goals, watch); });
}

}  // namespace ratrun
