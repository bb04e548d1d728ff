// Greedy best-first search: A* without G. Always take the open tile that looks nearest the goal.

#include <optional>
#include <queue>

#include "search/query.hpp"
#include "search/solvers.hpp"

namespace ratrun {
namespace {

struct Open {
    int h;
    int number;
    int g;
    Point at;

    /// The top of the heap is the lowest H, and of those the latest.
    bool operator<(const Open& other) const {
        return h != other.h ? h > other.h : number < other.number;
    }
};

std::optional<Route> search_greedily(Query& query, const auto& goals, const auto& watch) {
    TileMarks& tiles = query.space.tiles;
    std::priority_queue<Open> open;
    int listed = 0;
    const auto list = [&](Point at, Point from, int g, int direction) {
        tiles.marks()[tiles.index_of(at)] = tiles.fresh() + direction;
        open.push({goals.distance(at), listed++, g, at});
        watch({EventKind::open, at, from, g, goals.distance(at)});
    };
    list(query.start, query.start, 0, 0);
    for (; !open.empty(); query.pacer.tick()) {
        const Open best = open.top();
        open.pop();
        watch({EventKind::take, best.at, best.at, best.g, best.h});
        if (goals.contains(best.at)) return tiles.trace(best.at, best.g);
        for (int direction = 0; direction < 4; ++direction) {
            const Point next = best.at + directions[direction];
            if (tiles.marks()[tiles.index_of(next)] < tiles.fresh())
                list(next, best.at, best.g + 1, direction);
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<Route> greedy(Query& query) {
    return specialised(query, [&](const auto& goals, const auto& watch) {
        return search_greedily(query, goals, watch);
    });
}

}  // namespace ratrun
