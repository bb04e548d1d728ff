// Depth-first search: go on to the first unvisited neighbour, and step back when there is none.

#include <optional>

#include "search/query.hpp"
#include "search/solvers.hpp"

namespace ratrun {
namespace {

std::optional<Route> search_depth_first(Query& query, const auto& goals, const auto& watch) {
    TileMarks& tiles = query.space.tiles;
    const auto mark = [&](Point p) -> std::uint8_t& { return tiles.marks()[tiles.index_of(p)]; };
    Point at = query.start;
    mark(at) = tiles.fresh();
    watch({EventKind::advance, at, at});
    for (int g = 0; g >= 0; query.pacer.tick()) {
        if (goals.contains(at)) return tiles.trace(at, g);
        int way = 0;
        while (way < 4 && mark(at + directions[way]) >= tiles.fresh()) ++way;
        if (way < 4) {
            watch({EventKind::advance, at + directions[way], at, ++g});
            at = at + directions[way];
            mark(at) = tiles.fresh() + way;
        } else {
            watch({EventKind::retreat, at, at, g--});
            at = at - directions[mark(at) % TileMarks::rank_unit];
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<Route> dfs(Query& query) {
    return specialised(query, [&](const auto& goals, const auto& watch) {
        return search_depth_first(query, goals, watch);
    });
}

}  // namespace ratrun
