// `auto` picks by the maze: bidirectional search in corridors, jump points in rooms, and A* among
// scattered walls. In corridors, once the queries have cost as much as indexing the dead ends
// would, it does that too.

#include <algorithm>
#include <bit>
#include <memory>
#include <optional>

#include "maze/grid_bits.hpp"
#include "search/query.hpp"
#include "search/solvers.hpp"

namespace ratrun {
namespace {

std::optional<Route> through_core(Query& query) {
    Workspace& space = query.space;
    if (!space.branches) space.branches.emplace(space.grid, query.pacer);
    space.tiles.confine(query.start, 0);
    Route route{{query.start}};
    std::vector<Point> from_goal{query.goals[0]};
    space.branches->climb(route.points, from_goal);
    if (route.points.back() != from_goal.back()) {
        const Grid& core = space.branches->core();
        if (core.is_wall(route.points.back()) || core.is_wall(from_goal.back()))
            return std::nullopt;
        if (!space.core) space.core = std::make_unique<Workspace>(core);
        space.core->begin_query();
        Query inner{
            *space.core, route.points.back(), {&from_goal.back(), 1}, query.observer, query.pacer};
        const std::optional<Route> middle = bidirectional(inner);
        if (!middle) return std::nullopt;
        route.points.insert(route.points.end(), middle->points.begin() + 1, middle->points.end());
    }
    route.points.insert(route.points.end(), from_goal.rbegin() + 1, from_goal.rend());
    return route;
}

}  // namespace

/// From a sample of the rows, so that choosing costs little next to any search.
const SolverEntry& solver_suited_to(const Grid& grid) {
    std::int64_t tiles = 0;
    std::int64_t passages = 0;
    std::int64_t corners = 0;
    const int stride = 2 + grid.height() / 64;
    for (int first = 0; first < grid.height(); first += stride) {
        for (int y = first; y < std::min(first + 2, grid.height()); ++y) {
            for (std::size_t word = 0; word < GridBits::row_words(grid); ++word) {
                const auto [floor, right, down, left, up] = GridBits::around(grid, word, y);
                tiles += std::popcount(floor);
                passages += std::popcount(floor & right) + std::popcount(floor & down);
                corners +=
                    std::popcount(floor & right & (down ^ down >> 1) & ~std::uint64_t{0} >> 1);
            }
        }
    }
    const std::int64_t loops = passages - tiles;
    if (loops * 12 < tiles) return solver_named("bidirectional");
    return solver_named(corners * 100 < tiles ? "jps" : "astar");
}

std::optional<Route> automatic(Query& query) {
    Workspace& space = query.space;
    if (space.best == nullptr) space.best = solver_suited_to(space.grid).run;
    if (space.best == bidirectional && space.work > area(space.grid) && query.goals.size() == 1 &&
        !query.observer)
        return through_core(query);
    std::optional<Route> route = space.best(query);
    space.work += query.pacer.done();
    return route;
}

}  // namespace ratrun
