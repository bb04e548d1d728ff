#include <algorithm>

#include "maze/cell_bits.hpp"
#include "maze/ends.hpp"
#include "routes/listers.hpp"

namespace ratrun {
namespace {

bool list_any(const auto& maze, bool starts_at_goal, const RouteVisitor& visit,
              const ListOptions& options, std::size_t most_work) {
    if (starts_at_goal) {
        if (options.observer) {
            options.observer({EventKind::advance, maze.start, maze.start});
            options.observer({EventKind::found, maze.start, maze.start});
        }
        return visit({&maze.start, 1});
    }
    const bool ranked = options.order == RouteOrder::length;
    if (!ranked && (options.observer || !options.prune))
        return list_depth_first(tile_graph(maze, options.control), visit, options, most_work);
    const RouteGraph graph = reduced_graph(maze, options.control);
    if (ranked) return list_by_length(graph, visit, options.control);
    return graph.nodes.size() <= small_graph ? list_small(graph, visit, options.control)
                                             : list_depth_first(graph, visit, options);
}

}  // namespace

bool list_within(std::size_t most_work, const Maze& maze, const RouteVisitor& visit,
                 const ListOptions& options) {
    check_ends(maze);
    return list_any(maze, std::ranges::count(maze.goals, maze.start) > 0, visit, options,
                    most_work);
}

bool list_within(std::size_t most_work, const CellMaze& maze, const RouteVisitor& visit,
                 const ListOptions& options) {
    check_cell_ends(maze);
    return list_any(maze, maze.start == maze.goal, visit, options, most_work);
}

bool list_routes(const Maze& maze, const RouteVisitor& visit, const ListOptions& options) {
    return list_within(SIZE_MAX, maze, visit, options);
}

bool list_cell_routes(const CellMaze& maze, const RouteVisitor& visit, const ListOptions& options) {
    return list_within(SIZE_MAX, maze, visit, options);
}

}  // namespace ratrun
