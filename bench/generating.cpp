#include <cmath>

#include "maze/grid_bits.hpp"
#include "maze/say.hpp"
#include "measure.hpp"
#include "peers.hpp"
#include "ratrun/cells.hpp"
#include "ratrun/ratrun.hpp"

namespace ratrun::bench {
namespace {

std::string square(int side) {
    return spell(side) + "x" + spell(side);
}

Work generation(const std::string& algorithm, int side) {
    return [=] {
        require(GridBits::floor_count(generate({side, side, 1, algorithm}).grid) ==
                    2UL * side * side - 1,
                algorithm);
    };
}

Work textbook(int side) {
    return [=] { require(textbook_prim(side) == 2UL * side * side - 1, "the textbook Prim"); };
}

}  // namespace

void generating(const Inputs& /*inputs*/) {
    print_heading({"Cells", "Textbook Prim", "`prim`", "Ratio", "Whole `generate -o`", "Ratio"});
    for (const int side : {1000, 4000}) {
        const std::vector<double> seconds = seconds_of_each(
            {textbook(side), generation("prim", side), [&] {
                 run_command({"generate", "--size", square(side), "-o", scratch_file("maze.txt")});
             }});
        print_row({square(side), duration(seconds[0]), duration(seconds[1]),
                   times(seconds[0] / seconds[1]), duration(seconds[2]),
                   times(seconds[0] / seconds[2])});
    }
    print_heading({"Generator", "1000x1000 cells", "Against the textbook Prim"});
    for (const std::string& algorithm : generator_names()) {
        const std::vector<double> seconds =
            seconds_of_each({textbook(1000), generation(algorithm, 1000)});
        print_row({"`" + algorithm + "`", duration(seconds[1]), times(seconds[0] / seconds[1])});
    }
}

void grids(const Inputs& /*inputs*/) {
    print_heading({"A million cells: time against squares", "hex", "triangle", "round", "weave"});
    for (const std::string algorithm : {"prim", "backtracker", "kruskal", "wilson"}) {
        std::vector<std::string> row{"`" + algorithm + "`"};
        std::vector<Work> rivals{generation(algorithm, 1000)};
        for (const std::string grid : {"hex", "triangle", "round", "weave"}) {
            const int side = grid == "round" ? 582 : 1000;
            rivals.emplace_back([=] {
                require(generate_cells(
                            {.width = side, .height = side, .algorithm = algorithm, .grid = grid})
                                .grid()
                                .count() >= 1'000'000,
                        grid);
            });
        }
        const std::vector<double> seconds = seconds_of_each(rivals);
        for (std::size_t i = 1; i < seconds.size(); ++i)
            row.push_back(times(seconds[i] / seconds[0]));
        print_row(row);
    }
}

/// Whole commands, with their output thrown away.
void scaling(const Inputs& /*inputs*/) {
    print_heading({"Cells", "`generate`", "Peak", "Bits a cell", "`solve CODE --json`", "Peak"});
    for (const int side : {500, 1581, 5000, 16000}) {
        const Cost made = run_command({"generate", "--size", square(side)});
        const Cost solved = run_command({"solve", "prim:" + square(side) + ":1", "--json"});
        print_row({square(side), duration(made.seconds), memory(made.megabytes),
                   spell(std::round(made.megabytes * 83886080 / side / side) / 10),
                   duration(solved.seconds), memory(solved.megabytes)});
    }
}

}  // namespace ratrun::bench
