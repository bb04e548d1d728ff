// Dead-end filling: wall up dead ends until none is left, then walk what remains. In a perfect
// maze that is the route alone; loops survive, and the walk takes the first way through them.

#include <optional>

#include "search/dead_ends.hpp"
#include "search/query.hpp"
#include "search/solvers.hpp"

namespace ratrun {

std::optional<Route> dead_end_fill(Query& query) {
    TileMarks& tiles = query.space.tiles;
    Grid left = query.space.grid;
    watched_by(query.observer, [&](const auto& watch) {
        fill_dead_ends(left, ends_of(left, query.start, query.goals), query.pacer,
                       [&](Point tile, int /*way*/) {
                           tiles.marks()[tiles.index_of(tile)] = tiles.fresh();
                           watch({EventKind::prune, tile, tile});
                       });
    });
    return dfs(query);
}

}  // namespace ratrun
