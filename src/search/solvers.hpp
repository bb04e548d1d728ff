#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "ratrun/solve.hpp"

namespace ratrun {

struct Query;
struct Workspace;

using Solve = std::optional<Route> (*)(Query&);

struct SolverEntry {
    std::string_view name;
    Solve run;
    bool shortest = true;
};

/// The one table behind the commands, menus, tests and benchmarks.
std::span<const SolverEntry> solvers();

/// Throws Error if there is none of that name.
const SolverEntry& solver_named(std::string_view name);

/// The one that `auto` runs.
const SolverEntry& solver_suited_to(const Grid& grid);

/// What `auto` runs where there are no costs, and no index yet.
Solve unindexed_search(Workspace& space, int moves);

/// Those that `solve_cells` takes.
std::vector<std::string> cell_solver_names();

/// `options.ties`, or the method's usual order. Throws Error for an unknown one.
std::string tie_break_of(const SolveOptions& options);

/// The events that end every search.
void report_route(const Route& route, const Observer& observer);

std::optional<Route> astar(Query& query);
std::optional<Route> astar_tuned(Query& query);
std::optional<Route> best_first(Query& query);
std::optional<Route> best_first_tuned(Query& query);
std::optional<Route> bfs(Query& query);
std::optional<Route> bidirectional(Query& query);
std::optional<Route> jps(Query& query);
std::optional<Route> automatic(Query& query);
std::optional<Route> dfs(Query& query);
std::optional<Route> greedy(Query& query);
std::optional<Route> wall_follower(Query& query);
std::optional<Route> dead_end_fill(Query& query);

}  // namespace ratrun
