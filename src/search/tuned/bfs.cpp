// Breadth-first search for runs that nobody watches. Two plain lists take the place of the heap:
// the tiles that are G steps away, and those that are G + 1 away.

#include "search/tuned/query.hpp"

namespace ratrun {
namespace {

std::optional<Route> search_breadth_first(Query& query, const auto& goals) {
    TileMarks& tiles = query.space.tiles;
    std::uint8_t* const marks = tiles.marks();
    const std::uint8_t fresh = tiles.fresh();
    const std::array<TileIndex, 4> step = tiles.steps();
    IndexList& layer = query.space.lists[0];
    IndexList& next_layer = query.space.lists[1];

    layer.push(tiles.index_of(query.start));
    marks[tiles.index_of(query.start)] = fresh;

    for (int g = 0; !layer.empty(); ++g) {
        TileIndex* next = next_layer.room_for(4 * layer.size());
        for (const TileIndex index : layer) {
            const Point at = tiles.point(index);
            if (goals.contains(at)) {
                tiles.confine(query.start, g + 1);
                return tiles.trace(at, g);
            }
            for (int direction = 0; direction < 4; ++direction) {
                const TileIndex neighbour = index + step[direction];
                if (marks[neighbour] >= fresh) continue;
                marks[neighbour] = fresh + direction;
                *next++ = neighbour;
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
    return with_goals(query, [&](const auto& goals) { return search_breadth_first(query, goals); });
}

}  // namespace ratrun
