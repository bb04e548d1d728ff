#include "ratrun/distances.hpp"

#include <cmath>
#include <ostream>

#include "cli/answers.hpp"
#include "cli/commands.hpp"
#include "formats/binary/npy.hpp"
#include "formats/file_format.hpp"
#include "maze/say.hpp"
#include "qt/disk.hpp"
#include "views/heat_map.hpp"

namespace ratrun::cli {

int run_distances(Options& options) {
    MazeInput input(options);
    const GroundFlags ground(options, input);
    const Given& as_json = json_flag(options);
    const std::string& path =
        options.text("-o,--output", "FILE", say("Write to this .csv, .json, .npy or .png file"));
    options.parse();
    const Destination output{path};
    const std::string format = format_to_write(
        output.path, as_json ? std::vector<std::string>{"json"}
                             : std::vector<std::string>{"csv", "json", "npy", "png"});
    output.check(format);
    const OpenedMaze opened = input.open();
    const AnyMaze& maze = opened.maze;
    note(opened.rules_left_out());
    const DistanceMap map = in_long_job(say("Searching"), [&](const Control& control) {
        return distances_in(maze, {ground.moves(), ground.costs_in(opened), control,
                                   ground.corners.value_or("never"), ground.body()});
    });

    const Point size = shown_size(maze);
    const int stride = tiles_a_step(maze.unit);
    std::vector<double> distances;
    std::vector<Point> steps;
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const Point tile = maze.unit == Unit::cell ? tile_of_cell({x, y}) : Point{x, y};
            distances.push_back(map.distance(tile).value_or(NAN) / stride);
            if (format == "json") steps.push_back(map.next(tile).value_or(tile) - tile);
        }
    }
    if (format == "png") {
        output.write(heat_map(distances, size.x, maze.cells), format);
        return exit_done;
    }
    output.write([&](std::ostream& out) {
        if (format == "json") write_distances_json(out, opened, distances, steps);
        if (format == "npy") write_npy(out, distances, size.x);
        for (std::size_t i = 0; format == "csv" && i < distances.size(); ++i)
            out << (std::isnan(distances[i]) ? "" : spell(distances[i]))
                << ((i + 1) % size.x == 0 ? '\n' : ',');
    });
    return exit_done;
}

}  // namespace ratrun::cli
