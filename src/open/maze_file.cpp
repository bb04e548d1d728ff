#include "open/maze_file.hpp"

#include <algorithm>
#include <ostream>

#include "formats/npy.hpp"
#include "formats/overlay.hpp"
#include "maze/geometry.hpp"
#include "maze/say.hpp"
#include "maze/watch.hpp"
#include "open/json_file.hpp"

namespace ratrun {

std::vector<Message> write_maze_file(std::ostream& out, const Maze& maze,
                                     const WriteOptions& options) {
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
