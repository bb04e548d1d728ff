#pragma once

#include <list>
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
#include "search/walkers/regions.hpp"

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

/// What is kept for one set of costs, or for none.
struct CostedGround {
    std::uint64_t revision = 0;
    std::optional<Costs> under_body{};
    std::array<LandmarkKeeper, 4>
        keepers{};  ///< For four moves, and for eight with each corner rule.

    LandmarkKeeper& keeper_for(const SolveOptions& options) {
        return keepers.at(options.moves / 8 + walls_beside(options.moves, options.corners));
    }
};

/// What searches keep between queries, for walkers of one size.
struct Workspace {
    explicit Workspace(Grid places, int side = 1)
        : grid(std::move(places)), body(side), tiles(grid) {}

    /// Another, with the same indexes.
    [[nodiscard]] std::unique_ptr<Workspace> share() const;

    void begin_query() {
        tiles.begin_query();
        for (IndexList& list : lists) list.clear();
    }
    void set_wall(Point tile, bool wall);

    IndexKeeper& index_for(int moves) { return moves == 8 ? eight_way_index : four_way_index; }
    /// Brought up to date with the caller's costs, which may be null.
    CostedGround& ground_for(const Costs* costs);
    /// Where they are kept; empty until they are needed.
    std::optional<Regions>& known_regions(const SolveOptions& options) {
        return regions.at(walls_beside(options.moves, options.corners) / 2);
    }
    Regions& regions_for(const SolveOptions& options);

    Grid grid;  ///< Of the places where the body fits.
    int body;
    TileMarks tiles;
    std::array<IndexList, 3> lists;

    // The rest is made when first needed.
    std::optional<JumpStops> jump_stops;
    Solve best = nullptr;
    std::size_t changes = 0;
    IndexKeeper four_way_index{4};
    IndexKeeper eight_way_index{8};
    CostedGround flat_ground;
    std::list<CostedGround> costed_grounds;         ///< The latest first.
    std::array<std::optional<Regions>, 2> regions;  ///< Joined by sides, and by corners too.
    std::size_t work_in_vain = 0;                   ///< Of searches that found no route.
    BucketMemory bucket_memory;
};

/// One question to a search. The ends are on floor, and the marks and lists are fresh.
struct Query {
    Workspace& space;
    Point start;
    std::span<const Point> goals;
    const SolveOptions& options;
    Pacer pacer;
    CostedGround* ground = nullptr;
    const TileLandmarks* landmarks = nullptr;
};

/// Calls `search(goals)` with the cheapest type that fits the query.
std::optional<Route> with_goals(const Query& query, const auto& search) {
    if (query.goals.size() == 1) return search(OneGoal{query.goals[0]});
    return search(SeveralGoals(query.goals));
}

}  // namespace ratrun
