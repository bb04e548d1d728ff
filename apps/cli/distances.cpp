#include "ratrun/distances.hpp"

#include <cmath>
#include <ostream>

#include "cli/answers.hpp"
#include "cli/console.hpp"
#include "cli/input.hpp"
#include "cli/output.hpp"
#include "formats/file_format.hpp"
#include "formats/npy.hpp"
#include "maze/say.hpp"
#include "qt/disk.hpp"
#include "views/heat_map.hpp"

namespace ratrun::cli {

int run_distances(const Arguments& arguments) {
    const std::vector<std::string> offered =
        arguments.json ? std::vector<std::string>{"json"}
                       : std::vector<std::string>{"csv", "json", "npy", "png"};
    const std::string format = format_to_write(arguments.output, offered);
    check_output(arguments, format);
    const auto [opened, costs] = open_ground(arguments);
    opened.need_tiles();
    const Maze& maze = opened.maze;
    note(opened.rules_left_out());
    const DistanceMap map = [&, given = costs.get()] {
        LongJob job(say("Searching"));
        return DistanceMap(maze.grid, maze.goals, {moves_from(arguments), given, job.control()});
    }();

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
        write_document(arguments, heat_map(distances, size.x), format);
        return exit_done;
    }
    write_output(arguments, [&](std::ostream& out) {
        if (format == "json") write_distances_json(out, opened, distances, steps);
        if (format == "npy") write_npy(out, distances, size.x);
        for (std::size_t i = 0; format == "csv" && i < distances.size(); ++i)
            out << (std::isnan(distances[i]) ? "" : spell(distances[i]))
                << ((i + 1) % size.x == 0 ? '\n' : ',');
    });
    return exit_done;
}

}  // namespace ratrun::cli
