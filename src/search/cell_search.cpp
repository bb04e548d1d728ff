// The searches for a maze on any grid. All but depth-first search are one loop, which takes the
// open cell with the lowest G + H (A*), G (Dijkstra and breadth-first search) or H (greedy search).

#include <algorithm>
#include <climits>
#include <cmath>
#include <queue>
#include <tuple>
#include <utility>

#include "maze/cell_bits.hpp"
#include "maze/geometry.hpp"
#include "maze/say.hpp"
#include "maze/watch.hpp"
#include "search/solvers.hpp"

namespace ratrun {
namespace {

/// No route is shorter, whatever the walls.
int fewest_steps(const CellGrid& grid, Point a, Point b) {
    const Point apart{std::abs(a.x - b.x), std::abs(a.y - b.y)};
    // How many of the lines that slant one way, or the other, lie between them.
    const auto lines = [&](const auto& line_of) { return std::abs(line_of(a) - line_of(b)); };
    constexpr double longest_step_in_a_ring = 1.58;
    switch (grid.kind) {
    case GridKind::hex:
        return std::max({apart.y, lines([](Point p) { return p.x - p.y / 2; }),
                         lines([](Point p) { return p.x + (p.y + 1) / 2; })});
    case GridKind::triangle:
        return apart.y + lines([](Point p) { return (p.x + p.y) >> 1; }) +
               lines([](Point p) { return (p.x - p.y + 1) >> 1; });
    case GridKind::round:
        return std::max(apart.y, static_cast<int>(std::ceil(straight_line(grid, a, b) /
                                                            longest_step_in_a_ring)));
    case GridKind::weave:
        return (apart.x + 1) / 2 + (apart.y + 1) / 2;
    default:
        return apart.x + apart.y;
    }
}

struct OpenCell {
    std::array<int, 3> rank;  ///< The lowest is taken first.
    Point at;
    int g;
    int h;

    bool operator<(const OpenCell& other) const { return other.rank < rank; }
};

std::optional<Route> search_cells(const CellMaze& maze, std::string_view algorithm,
                                  const std::string& ties, Pacer pacer, const auto& watch) {
    const CellGrid& grid = maze.grid();
    const bool is_greedy = algorithm == "greedy";
    const bool guesses = is_greedy || algorithm == "astar";
    const bool nearest_first = ties == "nearest";
    const int order_step = ties == "oldest" ? 1 : -1;

    std::vector<int> best_g(grid.count(), INT_MAX);
    std::vector<std::uint8_t> side_to_parent(grid.count());
    std::priority_queue<OpenCell> open_list;
    int order = 0;
    const auto open = [&](Point at, Point parent, int g) {
        const bool is_new = std::exchange(best_g[grid.number(at)], g) == INT_MAX;
        const int h = guesses ? fewest_steps(grid, at, maze.goal) : 0;
        side_to_parent[grid.number(at)] = grid.side_towards(at, parent);
        open_list.push(
            {{is_greedy ? h : g + h, nearest_first ? h : 0, order += order_step}, at, g, h});
        watch({is_new ? EventKind::open : EventKind::improve, at, parent, g, h});
    };

    for (open(maze.start, maze.start, 0); !open_list.empty(); pacer.tick()) {
        const OpenCell current = open_list.top();
        open_list.pop();
        if (current.g > best_g[grid.number(current.at)]) continue;  // a better parent won
        watch({EventKind::take, current.at, current.at, current.g, current.h});
        if (current.at == maze.goal) {
            Route route{{maze.goal}};
            for (Point at = maze.goal; at != maze.start; route.points.push_back(at))
                at = maze.through(at, side_to_parent[grid.number(at)]);
            std::ranges::reverse(route.points);
            return route;
        }
        maze.for_each_way(current.at, [&](Point next) {
            const int known = best_g[grid.number(next)];
            if (is_greedy ? known == INT_MAX : current.g + 1 < known)
                open(next, current.at, current.g + 1);
        });
    }
    return std::nullopt;
}

std::optional<Route> walk_cells(const CellMaze& maze, Pacer pacer, const auto& watch) {
    std::vector<bool> visited(maze.grid().count());
    Route walk{{maze.start}};
    watch({EventKind::advance, maze.start, maze.start});
    for (; !walk.points.empty(); pacer.tick()) {
        const Point at = walk.points.back();
        const auto g = static_cast<int>(walk.steps());
        if (at == maze.goal) return walk;
        visited[maze.grid().number(at)] = true;
        std::optional<Point> onward;
        maze.for_each_way(at, [&](Point next) {
            if (!onward && !visited[maze.grid().number(next)]) onward = next;
        });
        watch(onward ? Event{EventKind::advance, *onward, at, g + 1}
                     : Event{EventKind::retreat, at, at, g});
        onward ? walk.points.push_back(*onward) : walk.points.pop_back();
    }
    return std::nullopt;
}

}  // namespace

std::vector<std::string> cell_solver_names() {
    return {"auto", "astar", "bfs", "dfs", "greedy", "dijkstra"};
}

std::optional<Route> solve_cells(const CellMaze& maze, const SolveOptions& options) {
    const std::string_view name = solver_named(options.algorithm).name;
    const std::string grid = name_of(maze.grid().kind);
    if (std::ranges::count(cell_solver_names(), name) == 0)
        fail("{} does not work on a {} grid; choose from {}", name, grid,
             listed(cell_solver_names()));
    if (options.moves != 4 || options.costs != nullptr || !options.heuristic.empty() ||
        options.weight != 1)
        fail("a {} grid takes no diagonals, costs, heuristic or weight", grid);
    (void)promises_cheapest(options);  // it refuses ties for a method that has none
    check_cell_ends(maze);

    const bool takes_oldest = options.ties.empty() && (name == "auto" || name == "bfs");
    const std::string ties = takes_oldest ? "oldest" : tie_break_of(options);
    const Pacer pacer(options.control, maze.grid().count());
    std::optional<Route> route = watched_by(options.observer, [&](const auto& watch) {
        return name == "dfs" ? walk_cells(maze, pacer, watch)
                             : search_cells(maze, name, ties, pacer, watch);
    });
    if (route && options.observer) report_route(*route, options.observer);
    return route;
}

}  // namespace ratrun
