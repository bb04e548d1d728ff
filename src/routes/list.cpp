#include "maze/cell_bits.hpp"
#include "maze/ends.hpp"
#include "routes/graph.hpp"
#include "search/textbook/searches.hpp"

namespace ratrun {
namespace {

bool list_any(const auto& maze, const Graph& places, const RouteVisitor& visit,
              const ListOptions& options) {
    const bool ranked = options.order == RouteOrder::length;
    if (places.is_goal(maze.start) || (!ranked && (options.observer || !options.prune))) {
        Watch watch{options.observer, Pacer(options.control, 0)};
        return all_routes(places, watch, options.prune, visit);
    }
    const RouteGraph graph = reduced_graph(maze, options.control);
    const auto list = ranked                              ? list_by_length
                      : graph.nodes.size() <= small_graph ? list_small
                                                          : list_depth_first;
    return list(graph, visit, options.control);
}

}  // namespace

bool list_routes(const Maze& maze, const RouteVisitor& visit, const ListOptions& options) {
    check_ends(maze);
    return list_any(maze, {maze.grid, nullptr, maze.start, maze.goals, {}}, visit, options);
}

bool list_cell_routes(const CellMaze& maze, const RouteVisitor& visit, const ListOptions& options) {
    check_cell_ends(maze);
    const Maze frame = frame_of(maze);
    return list_any(maze, {frame.grid, &maze, maze.start, frame.goals, {}}, visit, options);
}

}  // namespace ratrun
