#pragma once

#include <memory>
#include <optional>
#include <span>

#include "maze/watch.hpp"
#include "search/branches.hpp"
#include "search/field.hpp"
#include "search/goals.hpp"
#include "search/jump_stops.hpp"
#include "search/solvers.hpp"

namespace ratrun {

/// What searches keep between queries on one grid.
struct Workspace {
    explicit Workspace(Grid source) : grid(std::move(source)), field(grid) {}

    void begin_query() {
        field.begin_query();
        for (SpotList& list : lists) list.clear();
    }

    Grid grid;
    Field field;
    std::array<SpotList, 3> lists;

    // The rest is made when first needed.
    std::optional<JumpStops> jump_stops;
    Solve best = nullptr;
    std::size_t work = 0;  ///< Tiles that `auto` has searched so far.
    std::optional<Branches> branches;
    std::unique_ptr<Workspace> core;
};

/// One question to a search. The ends are on floor, and the field and lists are fresh.
struct Query {
    Workspace& space;
    Point start;
    std::span<const Point> goals;
    const Observer& observer;
    Pacer pacer;
};

/// Calls `search(goals, watch)` with the cheapest types that fit the query.
template <class Search>
std::optional<Route> specialised(Query& query, Search search) {
    return watched_by(query.observer, [&](const auto& watch) {
        if (query.goals.size() == 1) return search(OneGoal{query.goals[0]}, watch);
        return search(SeveralGoals(query.goals), watch);
    });
}

}  // namespace ratrun
