#include "ratrun/solve.hpp"

#include "maze/cell_bits.hpp"
#include "maze/ends.hpp"
#include "maze/say.hpp"
#include "maze/words.hpp"
#include "search/textbook/searches.hpp"
#include "search/tuned/query.hpp"

namespace ratrun {
namespace {

template <bool CountsG, bool CountsH>
std::optional<Route> by_priority(const Graph& graph, Watch& watch, std::string_view ties) {
    const std::string_view usual = !CountsH ? "oldest" : CountsG ? "nearest" : "newest";
    return best_first(graph, watch, {CountsG, CountsH, ties.empty() ? usual : ties});
}

template <auto Search>
std::optional<Route> with_no_ties(const Graph& graph, Watch& watch, std::string_view /*ties*/) {
    return Search(graph, watch);
}

std::optional<Route> plain_depth_first(const Graph& graph, Watch& watch) {
    return depth_first(graph, watch, PlaceMap<bool>(graph));
}

/// The one table behind the commands, menus, tests and benchmarks.
constexpr std::array table{
    SolverEntry{"auto", by_priority<true, true>, automatic},
    SolverEntry{"astar", by_priority<true, true>, astar},
    SolverEntry{"bfs", by_priority<true, false>, bfs},
    SolverEntry{"bidirectional", with_no_ties<from_both_ends>, bidirectional},
    SolverEntry{"jps", nullptr, jps},
    SolverEntry{"dfs", with_no_ties<plain_depth_first>, nullptr, false},
    SolverEntry{"greedy", by_priority<false, true>, nullptr, false},
    SolverEntry{"wall-follower", with_no_ties<follow_wall>, nullptr, false},
    SolverEntry{"dead-end-fill", with_no_ties<fill_dead_ends>, nullptr, false},
    SolverEntry{"dijkstra", by_priority<true, false>},
};

bool sets_guess(const SolveOptions& options) {
    return !options.heuristic.empty() || options.weight != 1;
}
bool sets_order(const SolveOptions& options) {
    return sets_guess(options) || !options.ties.empty();
}
bool sets_ground(const SolveOptions& options) {
    return options.moves != 4 || options.costs != nullptr;
}

/// Throws Error if the method cannot serve the options.
const SolverEntry& method_for(const SolveOptions& options) {
    const SolverEntry& entry = solver_named(options.algorithm);
    check_moves(options.moves);
    walls_beside(options.moves, options.corners);
    const bool is_astar = entry.name == "auto" || entry.name == "astar";
    if (!is_astar && sets_guess(options))
        fail("{} takes no heuristic or weight; use astar", entry.name);
    if (!is_astar && entry.name != "dijkstra" && (sets_order(options) || sets_ground(options)))
        fail("{} takes no diagonals, costs or choice of ties; use astar or dijkstra", entry.name);
    const std::string ties = lower_case(options.ties);
    if (!ties.empty() && ties != "nearest" && ties != "newest" && ties != "oldest")
        fail("unknown order '{}'; choose from {}", excerpt(ties), "nearest, newest, oldest");
    return entry;
}

std::optional<Route> run_textbook(const SolverEntry& entry, const Graph& graph,
                                  const SolveOptions& options) {
    Watch watch{options.observer, Pacer(options.control, area(graph.places()))};
    return entry.textbook(graph, watch, lower_case(options.ties));
}

/// The events that end every search.
std::optional<Route> reported(std::optional<Route> route, const Observer& observer) {
    if (!route || !observer) return route;
    const std::vector<Point>& points = route->points;
    const int steps = static_cast<int>(route->steps());
    observer({EventKind::found, points.back(), points.back(), steps});
    for (int i = steps; i >= 0; --i)
        observer({EventKind::trace, points[i], points[std::max(i - 1, 0)], i});
    return route;
}

}  // namespace

std::optional<Route> textbook_astar(Query& query) {
    return run_textbook(solver_named("astar"),
                        {query.space.grid, nullptr, query.start, query.goals, query.options},
                        query.options);
}

std::vector<std::string> cell_solver_names() {
    std::vector<std::string> names = solver_names();
    std::erase_if(names,
                  [](const std::string& name) { return solver_named(name).textbook == nullptr; });
    return names;
}

std::optional<Route> solve_cells(const CellMaze& maze, const SolveOptions& options) {
    const SolverEntry* entry = &method_for(options);
    const std::string grid = name_of(maze.grid().kind);
    if (entry->textbook == nullptr)
        fail("{} does not work on a {} grid; choose from {}", entry->name, grid,
             listed(cell_solver_names()));
    if (!options.heuristic.empty()) fail("a {} grid has a heuristic of its own", grid);
    check_moves(options.moves, &maze);
    if (options.body != 1 || options.nearest || options.smooth)
        fail("only square tiles take a body, the nearest place or smoothing");
    check_cell_ends(maze);
    if (entry->name == "auto" && !sets_order(options) && !sets_ground(options))
        entry = &solver_named("bfs");
    if (entry->name == "bfs" && !options.observer) return cell_bfs(maze, options.control);
    const Maze frame = frame_of(maze);
    return reported(
        run_textbook(*entry, {frame.grid, &maze, maze.start, frame.goals, options}, options),
        options.observer);
}

std::vector<std::string> solver_names() {
    return names_in(table);
}

bool promises_shortest(std::string_view algorithm) {
    return solver_named(algorithm).shortest;
}

bool promises_cheapest(const SolveOptions& options) {
    return method_for(options).shortest && !Heuristic(options).can_overestimate();
}

const SolverEntry& solver_named(std::string_view name) {
    if (const SolverEntry* entry = find_named(table, name)) return *entry;
    fail("unknown solver '{}'; choose from {}", excerpt(name), listed(solver_names()));
}

std::optional<Route> run_search(Query& query) {
    const SolveOptions& options = query.options;
    const SolverEntry* entry = &method_for(options);
    const Grid& places = query.space.grid;
    if (options.observer && entry->name == "auto" && !sets_order(options) && !sets_ground(options))
        entry = &solver_suited_to(places);
    if (entry->textbook != nullptr &&
        (options.observer || sets_order(options) || entry->tuned == nullptr))
        return reported(
            run_textbook(*entry, {places, nullptr, query.start, query.goals, options}, options),
            options.observer);
    query.space.begin_query();
    const Solve tuned =
        entry->name == "astar" && sets_ground(options) ? weighted_astar : entry->tuned;
    return reported(tuned(query), options.observer);
}

void check_search(const SolveOptions& options) {
    method_for(options);
}

std::optional<Route> solve(const Maze& maze, const SolveOptions& options) {
    return Solver(maze.grid).solve_nearest(maze.start, maze.goals, options);
}

}  // namespace ratrun
