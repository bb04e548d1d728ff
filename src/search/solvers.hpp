#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "ratrun/maze.hpp"

namespace ratrun {

struct Query;

struct SolverEntry {
    std::string_view name;
    std::optional<Route> (*run)(Query&);
};

/// The one table behind the commands, menus, tests and benchmarks.
std::span<const SolverEntry> solvers();

/// Throws Error if there is none of that name.
const SolverEntry& solver_named(std::string_view name);

std::optional<Route> astar(Query& query);
std::optional<Route> bfs(Query& query);

}  // namespace ratrun
