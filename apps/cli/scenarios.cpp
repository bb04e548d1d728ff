#include <ostream>

#include "cli/console.hpp"
#include "cli/input.hpp"
#include "cli/json.hpp"
#include "cli/output.hpp"
#include "files/disk.hpp"
#include "files/language.hpp"
#include "formats/moving_ai.hpp"
#include "maze/watch.hpp"
#include "ratrun/solve.hpp"

namespace ratrun::cli {

int run_scenarios(const Arguments& arguments, SolveOptions options) {
    if (arguments.from || arguments.to)
        fail("--scenarios gives the ends, so --from and --to cannot be used with it");
    check_output(arguments, arguments.json ? "json" : "tsv");
    OpenedMaze opened = open_maze(arguments.maze, {.wall = arguments.wall, .need_ends = false});
    std::erase_if(opened.assumed, [](const Guess& guess) {
        return guess.key == "ends" || guess.key == "start" || guess.key == "goal";
    });
    for (const Guess& guess : opened.assumed) note(guess.note);
    const Maze& maze = opened.maze;
    const std::vector<Scenario> scenarios = naming(arguments.scenarios, [&] {
        return read_scenarios(decode_text(read_file(arguments.scenarios)), maze);
    });

    std::string text = arguments.json ? R"({"results":[)" : "";
    bool all_reached = true;
    {
        LongJob job(say("Searching"));
        const Control control = job.control();
        options.control.stop = control.stop;
        Solver solver(maze.grid);
        for (std::size_t i = 0; i < scenarios.size(); ++i) {
            if (control.progress) control.progress(1.0 * i / scenarios.size());
            const auto [start, goal] = scenarios[i];
            const std::optional<Route> route = naming(spell(start) + " → " + spell(goal), [&] {
                return solver.solve(start, goal, options);
            });
            all_reached &= route.has_value();
            const std::string steps = route ? spell(route->steps() / tiles_a_step(maze.unit))
                                      : arguments.json
                                          ? "null"
                                          : translated(say("The goal cannot be reached"));
            if (arguments.json) {
                text.append(i > 0 ? "," : "")
                    .append(R"({"start":)")
                    .append(json_point(maze.unit, start))
                    .append(R"(,"goal":)")
                    .append(json_point(maze.unit, goal))
                    .append(R"(,"steps":)")
                    .append(steps)
                    .append("}");
            } else {
                text.append(spell(shown(maze.unit, start)))
                    .append("\t")
                    .append(spell(shown(maze.unit, goal)))
                    .append("\t")
                    .append(steps)
                    .append("\n");
            }
        }
    }
    write_output(arguments, [&](std::ostream& out) {
        out << text << (arguments.json ? "]" + json_assumed(opened.assumed) + "}\n" : "");
    });
    return all_reached ? exit_done : exit_no_route;
}

}  // namespace ratrun::cli
