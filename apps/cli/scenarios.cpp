#include <cmath>
#include <ostream>

#include "cli/answers.hpp"
#include "cli/commands.hpp"
#include "formats/text/moving_ai.hpp"
#include "maze/watch.hpp"
#include "qt/disk.hpp"
#include "ratrun/solve.hpp"
#include "text/language.hpp"

namespace ratrun::cli {

int solve_scenarios(OpenedMaze opened, const std::string& path, SolveOptions options,
                    const Destination& output, bool as_json) {
    std::erase_if(opened.assumed, [](const Guess& guess) {
        return guess.key == "ends" || guess.key == "start" || guess.key == "goal";
    });
    for (const Guess& guess : opened.assumed) note(guess.note);
    const Maze& maze = opened.maze.tiles();
    const std::vector<Scenario> scenarios =
        naming(path, [&] { return read_scenarios(decode_text(read_input(path)), maze); });

    const bool compares = options.moves == 8 && options.costs == nullptr && options.body == 1 &&
                          options.corners == "never";
    std::vector<Message> differences;
    std::vector<ScenarioResult> results;
    {
        LongJob job(say("Searching"));
        const Control control = job.control();
        options.control.stop = control.stop;
        Solver solver(maze.grid);
        for (std::size_t i = 0; i < scenarios.size(); ++i) {
            if (control.progress) control.progress(1.0 * i / scenarios.size());
            const auto [start, goal, optimum] = scenarios[i];
            const std::optional<Route> route = naming(spell(start) + " → " + spell(goal), [&] {
                return solver.solve(start, goal, options);
            });
            results.push_back(
                {start, goal,
                 route ? std::optional(route->steps() / tiles_a_step(maze.unit)) : std::nullopt,
                 route ? cost_of(*route, options.costs, options.body) / tiles_a_step(maze.unit)
                       : 0});
            // Files give their optima to a few places only.
            if (compares && optimum > 0 &&
                (!route || std::abs(results.back().cost - optimum) > 0.005 + optimum * 1e-5))
                differences.push_back(say("{} → {}: the cost is {}, but the file says {}", start,
                                          goal, route ? spell(results.back().cost) : "–", optimum));
        }
    }
    for (std::size_t i = 0; i < std::min<std::size_t>(differences.size(), 10); ++i)
        note(differences[i]);
    if (compares)
        note(
            say("costs that differ from the file's: {} of {}", differences.size(), results.size()));
    output.write([&](std::ostream& out) {
        if (as_json) {
            out << scenarios_json(opened, results);
            return;
        }
        for (const auto& [start, goal, steps, cost] : results) {
            out << spell(shown(maze.unit, start)) << '\t' << spell(shown(maze.unit, goal)) << '\t'
                << (steps ? spell(*steps) : phrase("The goal cannot be reached"))
                << (steps && (options.moves == 8 || options.costs != nullptr) ? '\t' + spell(cost)
                                                                              : "")
                << '\n';
        }
    });
    return std::ranges::all_of(
               results, [](const ScenarioResult& result) { return result.steps.has_value(); })
               ? exit_done
               : exit_no_route;
}

}  // namespace ratrun::cli
