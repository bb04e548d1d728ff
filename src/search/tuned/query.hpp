#pragma once

#include <memory>
#include <optional>
#include <span>

#include "maze/watch.hpp"
#include "ratrun/solve.hpp"
#include "search/goals.hpp"
#include "search/index/index_keeper.hpp"
#include "search/solvers.hpp"
#include "search/tuned/buckets.hpp"
#include "search/tuned/jump_stops.hpp"
#include "search/tuned/tile_marks.hpp"

namespace ratrun {

/// What `weighted_astar` knows about each tile, besides the TileMarks.
struct BucketMemory {
    /// Room for two numbers a tile. It is never cleared, so a short search touches little of it.
    double* costs_for(std::size_t tiles) {
        if (!costs) costs = std::make_unique_for_overwrite<Numbers>(2 * tiles);
        return costs.get();
    }

    using Numbers = double[];  // NOLINT(*-avoid-c-arrays): a vector would clear them
    std::unique_ptr<Numbers> costs;
    Buckets<Point> open;
};

/// What searches keep between queries on one grid.
struct Workspace {
    explicit Workspace(Grid source) : grid(std::move(source)), tiles(grid) {}

    void begin_query() {
        tiles.begin_query();
        for (IndexList& list : lists) list.clear();
    }

    void set_wall(Point tile, bool wall) {
        if (grid.contains(tile) && grid.is_wall(tile) == wall) return;
        grid.set_wall(tile, wall);
        tiles.marks()[tiles.index_of(tile)] = wall ? TileMarks::wall : 0;
        if (jump_stops) jump_stops->update_around(grid, tile);
        four_way_index.forget();
        eight_way_index.forget();
        if (++changes > area(grid) / 64) {
            best = nullptr;
            changes = 0;
        }
    }

    IndexKeeper& index_for(int moves) { return moves == 8 ? eight_way_index : four_way_index; }

    Grid grid;
    TileMarks tiles;
    std::array<IndexList, 3> lists;

    // The rest is made when first needed.
    std::optional<JumpStops> jump_stops;
    Solve best = nullptr;
    std::size_t changes = 0;  ///< Since `best` was chosen.
    IndexKeeper four_way_index{4};
    IndexKeeper eight_way_index{8};
    BucketMemory bucket_memory;
};

/// One question to a search. The ends are on floor, and the marks and lists are fresh.
struct Query {
    Workspace& space;
    Point start;
    std::span<const Point> goals;
    const SolveOptions& options;
    Pacer pacer;
};

/// Calls `search(goals)` with the cheapest type that fits the query.
std::optional<Route> with_goals(const Query& query, const auto& search) {
    if (query.goals.size() == 1) return search(OneGoal{query.goals[0]});
    return search(SeveralGoals(query.goals));
}

}  // namespace ratrun
