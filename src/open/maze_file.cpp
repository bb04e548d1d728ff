#include "open/maze_file.hpp"

#include <algorithm>
#include <ostream>

#include "formats/binary/npy.hpp"
#include "formats/text/overlay.hpp"
#include "maze/geometry.hpp"
#include "maze/say.hpp"
#include "maze/watch.hpp"
#include "open/graph_file.hpp"
#include "open/json_file.hpp"

namespace ratrun {

namespace {

std::vector<Message> write_as_graph(std::ostream& out, const AnyMaze& maze, Route route,
                                    const Control& control, const std::optional<Costs>& costs) {
    if (maze.goals.empty()) fail({{"ends"}}, "a graph needs a start and a goal");
    CellMaze cells = maze.as_cells();
    if (!maze.cells && cells.grid().width < maze.grid.width()) {
        std::erase_if(route.points, std::not_fn(is_cell));
        for (Point& place : route.points) place = cell_of_tile(place);
    }
    if (!route.points.empty()) cells.goal = route.points.back();
    write_graph(out, cells, route, control, maze.cells ? costs : std::nullopt);
    if (maze.goals.size() > 1) return {say("a graph holds only one goal")};
    return {};
}

}  // namespace

std::vector<Message> write_maze_file(std::ostream& out, const AnyMaze& maze,
                                     const WriteOptions& options,
                                     const std::optional<Costs>& costs) {
    if (options.format == "graph" || (maze.cells && options.format == "json"))
        return write_as_graph(out, maze, options.route, options.control, costs);
    if (maze.cells)
        fail("a {} grid can be written as a graph or a picture, but not as {}",
             name_of(maze.lattice().kind), options.format);
    if (options.format == "json") {
        write_maze_json(out, maze, options.route, options.control);
        return {};
    }
    if (options.format != "npy") return write_maze(out, maze, options);
    out << npy_header("u1", {static_cast<std::size_t>(maze.grid.height()),
                             static_cast<std::size_t>(maze.grid.width())});
    Overlay overlay(maze, options.route, {0, 1, 2, 3, 4});
    Pacer pacer(options.control, area(maze.grid));
    for (int y = 0; y < maze.grid.height() && out; ++y) {
        out << overlay.row(y);
        pacer.tick(maze.grid.width());
    }
    std::vector<Message> notes;
    if (maze.unit == Unit::cell)
        notes.push_back(
            say("this format has no thin walls: read back, it counts tiles instead of cells"));
    if (std::ranges::count(maze.goals, maze.start) > 0)
        notes.push_back(say("the start is on a goal, and one tile cannot hold both marks"));
    return notes;
}

}  // namespace ratrun
