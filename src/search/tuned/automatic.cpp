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

std::optional<Route> automatic(Query& query) {
    if (query.options.costs != nullptr) return weighted_astar(query);
    const int moves = query.options.moves;
    return query.space.index_for(moves).answer(query, unindexed_search(query.space, moves));
}

}  // namespace ratrun
