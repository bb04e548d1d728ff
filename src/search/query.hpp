#pragma once

#include <memory>
#include <optional>
#include <span>

#include "maze/watch.hpp"
#include "search/branches.hpp"
#include "search/goals.hpp"
#include "search/jump_stops.hpp"
#include "search/solvers.hpp"
#include "search/tile_marks.hpp"

namespace ratrun {

/// What searches keep between queries on one grid.
struct Workspace {
    explicit Workspace(Grid source) : grid(std::move(source)), tiles(grid) {}

    void begin_query() {
        tiles.begin_query();
        for (IndexList& list : lists) list.clear();
    }

    Grid grid;
    TileMarks tiles;
    std::array<IndexList, 3> lists;

    // The rest is made when first needed.
    std::optional<JumpStops> jump_stops;
    Solve best = nullptr;
    std::size_t work = 0;  ///< Tiles that `auto` has searched so far.
    std::optional<Branches> branches;
    std::unique_ptr<Workspace> core;
};

/// One question to a search. The ends are on floor, and the marks and lists are fresh.
struct Query {
    Workspace& space;
    Point start;
    std::span<const Point> goals;
    const Observer& observer;
    Pacer pacer;
};

/// Calls `search(goals)` with the cheapest type that fits the query.
std::optional<Route> with_goals(const Query& query, const auto& search) {
    if (query.goals.size() == 1) return search(OneGoal{query.goals[0]});
    return search(SeveralGoals(query.goals));
}

/// Likewise calls `search(goals, watch)`.
std::optional<Route> specialised(const Query& query, const auto& search) {
    return watched_by(query.observer, [&](const auto& watch) {
        return with_goals(query, [&](const auto& goals) { return search(goals, watch); });
    });
}

}  // namespace ratrun
