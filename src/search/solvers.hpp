#pragma once

#include <optional>
#include <string_view>

#include "ratrun/cells.hpp"

namespace ratrun {

class Graph;
struct Query;
struct Watch;
struct Workspace;

using Solve = std::optional<Route> (*)(Query&);

struct SolverEntry {
    std::string_view name;
    /// Runs whenever someone is watching, and on every grid. Null for a method that needs squares.
    std::optional<Route> (*textbook)(const Graph&, Watch&, std::string_view ties) = nullptr;
    Solve tuned = nullptr;
    bool shortest = true;
};

/// Throws Error if there is none of that name.
const SolverEntry& solver_named(std::string_view name);

/// The one that `auto` runs.
const SolverEntry& solver_suited_to(const Grid& grid);

/// What `auto` runs where there are no costs, and no index yet.
Solve unindexed_search(Workspace& space, int moves);

bool suits_corner_index(const SolveOptions& options);

/// Those that `solve_cells` takes.
std::vector<std::string> cell_solver_names();

/// Throws Error if the method cannot serve the options.
void check_search(const SolveOptions& options);
/// By the method that its options name.
std::optional<Route> run_search(Query& query);

/// For a query that a tuned search would be slow at.
std::optional<Route> textbook_astar(Query& query);

// These are in tuned/.
std::optional<Route> astar(Query& query);
std::optional<Route> weighted_astar(Query& query);
std::optional<Route> bfs(Query& query);
std::optional<Route> bidirectional(Query& query);
std::optional<Route> jps(Query& query);
std::optional<Route> automatic(Query& query);
std::optional<Route> cell_bfs(const CellMaze& maze, const Control& control);

}  // namespace ratrun
