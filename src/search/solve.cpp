#include "ratrun/solve.hpp"

#include "maze/ends.hpp"
#include "maze/say.hpp"
#include "maze/words.hpp"
#include "search/ground_rules.hpp"
#include "search/heuristic.hpp"
#include "search/query.hpp"
#include "search/solvers.hpp"

namespace ratrun {
namespace {

constexpr std::array table{
    SolverEntry{"auto", automatic},
    SolverEntry{"astar", astar},
    SolverEntry{"bfs", bfs},
    SolverEntry{"bidirectional", bidirectional},
    SolverEntry{"jps", jps},
    SolverEntry{"dfs", dfs, false},
    SolverEntry{"greedy", greedy, false},
    SolverEntry{"wall-follower", wall_follower, false},
    SolverEntry{"dead-end-fill", dead_end_fill, false},
    SolverEntry{"dijkstra", best_first},
};

/// The search that serves these options.
Solve method_for(const SolveOptions& options) {
    const SolverEntry& entry = solver_named(options.algorithm);
    check_moves(options.moves);
    const bool guesses = !options.heuristic.empty() || options.weight != 1;
    const bool sets_order = guesses || !options.ties.empty();
    if (!sets_order && (entry.name == "auto" || (options.moves == 4 && options.costs == nullptr)))
        return entry.run;
    if (!sets_order && entry.name == "astar") return best_first_tuned;
    if (entry.name == "auto" || entry.name == "astar" || (entry.name == "dijkstra" && !guesses))
        return best_first;
    if (guesses) fail("{} takes no heuristic or weight; use astar", entry.name);
    fail("{} takes no diagonals, costs or choice of ties; use astar or dijkstra", entry.name);
}

}  // namespace

void report_route(const Route& route, const Observer& observer) {
    const int steps = static_cast<int>(route.steps());
    observer({EventKind::found, route.points.back(), route.points.back(), steps});
    for (int i = steps; i >= 0; --i) {
        observer({EventKind::trace, route.points[i], route.points[std::max(i - 1, 0)], i});
    }
}

std::span<const SolverEntry> solvers() {
    return table;
}

std::vector<std::string> solver_names() {
    return names_in(table);
}

bool promises_shortest(std::string_view algorithm) {
    return solver_named(algorithm).shortest;
}

bool promises_cheapest(const SolveOptions& options) {
    return method_for(options) == best_first ? !Heuristic(options).can_overestimate()
                                             : promises_shortest(options.algorithm);
}

const SolverEntry& solver_named(std::string_view name) {
    if (const SolverEntry* entry = find_named(table, name)) return *entry;
    fail("unknown solver '{}'; choose from {}", excerpt(name), listed(solver_names()));
}

struct Solver::Memory : Workspace {
    using Workspace::Workspace;
};

Solver::Solver(Grid grid) : memory_(std::make_unique<Memory>(std::move(grid))) {}
Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

const Grid& Solver::grid() const {
    return memory_->grid;
}

void Solver::set_wall(Point tile, bool wall) {
    memory_->set_wall(tile, wall);
}

std::size_t Solver::build_index(int moves, const Control& control) {
    check_moves(moves);
    return memory_->index_for(moves).build(*memory_, unindexed_search(*memory_, moves), control);
}

std::optional<Route> Solver::solve(Point start, Point goal, const SolveOptions& options) {
    return solve_nearest(start, {&goal, 1}, options);
}

std::optional<Route> Solver::solve_nearest(Point start, std::span<const Point> goals,
                                           const SolveOptions& options) {
    const Solve method = method_for(options);
    check_ends(memory_->grid, start, goals);
    memory_->begin_query();
    Query query{
        *memory_, start, goals, options.observer, Pacer(options.control, area(memory_->grid) / 2),
        &options};
    std::optional<Route> route = method(query);
    if (route && options.observer) report_route(*route, options.observer);
    return route;
}

std::optional<Route> solve(const Maze& maze, const SolveOptions& options) {
    return Solver(maze.grid).solve_nearest(maze.start, maze.goals, options);
}

}  // namespace ratrun
