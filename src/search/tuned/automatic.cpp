// `auto` picks by the maze: bidirectional search in corridors, jump points in rooms, and A* among
// scattered walls. Once the queries repay it, it answers from an index.

#include <algorithm>
#include <bit>

#include "maze/grid_bits.hpp"
#include "search/tuned/query.hpp"

namespace ratrun {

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

Solve unindexed_search(Workspace& space, int moves) {
    if (moves == 8) return weighted_astar;
    if (space.best == nullptr) space.best = solver_suited_to(space.grid).tuned;
    return space.best;
}

bool suits_corner_index(const SolveOptions& options) {
    return options.costs == nullptr && walls_beside(options.moves, options.corners) == 0;
}

std::optional<Route> automatic(Query& query) {
    const SolveOptions& options = query.options;
    if (options.repeatable)
        return options.moves == 4 && options.costs == nullptr ? astar(query)
                                                              : weighted_astar(query);
    if (!suits_corner_index(options))
        return query.ground->keeper_for(options).answer(query, weighted_astar);
    return query.space.index_for(options.moves).answer(query, [](Query& unanswered) {
        const Solve plain = unindexed_search(unanswered.space, unanswered.options.moves);
        // On walls that never change, the corners' index does better than landmarks would.
        return unanswered.space.changes == 0
                   ? plain(unanswered)
                   : unanswered.ground->keeper_for(unanswered.options).answer(unanswered, plain);
    });
}

}  // namespace ratrun
