#include <fstream>
#include <sstream>

#include "measure.hpp"
#include "ratrun/ratrun.hpp"

namespace ratrun::bench {

void reading(const Inputs& /*inputs*/) {
    print_heading({"4001x4001 tiles", "`read_maze`", "Against `getline` into `vector<vector<int>>`",
                   "Whole `ratrun solve`"});
    const Maze maze = generate({.width = 2000, .height = 2000, .seed = 1});
    for (const char* format : {"text", "digits", "csv", "walls"}) {
        std::ostringstream out;
        write_maze(out, maze, {format});
        const std::string text = out.str();
        const double ours =
            seconds_of([&] { require(read_maze(text).maze.grid == maze.grid, format); });
        const double plain = seconds_of([&] {
            std::istringstream in(text);
            std::vector<std::vector<int>> rows;
            for (std::string line; std::getline(in, line);) {
                rows.emplace_back();
                for (const char symbol : line) {
                    if (symbol != ',')
                        rows.back().push_back(symbol == '#' || symbol == '1' ? 1 : 0);
                }
            }
            require(std::ssize(rows) == maze.grid.height(), format);
        });
        std::ofstream(scratch_file("maze")) << text;
        print_row({format, duration(ours), times(plain / ours),
                   duration(seconds_of_command({"solve", scratch_file("maze"), "--json"}))});
    }
}

}  // namespace ratrun::bench
