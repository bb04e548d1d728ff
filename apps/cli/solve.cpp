#include "ratrun/solve.hpp"

#include <iostream>

#include "cli/answers.hpp"
#include "cli/console.hpp"
#include "cli/input.hpp"
#include "cli/output.hpp"
#include "cli/trace.hpp"
#include "maze/say.hpp"
#include "search/solvers.hpp"

namespace ratrun::cli {
namespace {

std::size_t shown_steps(const Maze& maze, const Route& route) {
    return route.steps() / tiles_a_step(maze.unit);
}

}  // namespace

int run_solve(const Arguments& arguments) {
    SolveOptions options;
    options.algorithm = solver_named(arguments.algorithm.value_or(options.algorithm)).name;
    bool shortest = promises_shortest(options.algorithm);
    if (!shortest) note(say("{} does not promise the shortest route", options.algorithm));
    if (arguments.trace) {
        bool found = false;
        const OpenedMaze opened = open_input(arguments);
        note(opened.rules_left_out());
        write_trace(arguments, [&](const Observer& observer, const Control& control) {
            found = solve(opened.maze, {options.algorithm, observer, control}).has_value();
        });
        return found ? exit_done : exit_no_route;
    }
    if (!arguments.scenarios.empty()) return run_scenarios(arguments, options);
    MazeOutput output(arguments);
    const OpenedMaze opened = open_input(arguments);
    const Maze& maze = opened.maze;
    const std::optional<Route> route = [&] {
        LongJob job(say("Searching"));
        options.control = job.control();
        return best_route(opened, options);
    }();
    note(opened.par_mismatch(route ? static_cast<int>(route->steps()) : -1));
    if (arguments.algorithm && opened.rules_left_out()) {
        shortest = true;
        note(say("a level with cats or several cheeses is solved by a search of the whole game"));
    }

    if (arguments.json && output.is_picture_file()) {
        output.write(opened, route.value_or(Route{}));
        std::cout << solve_json(opened, route, shortest);
    } else if (arguments.json) {
        write_output(arguments,
                     [&](std::ostream& out) { out << solve_json(opened, route, shortest); });
    } else {
        output.write(opened, route.value_or(Route{}));
        const Message result = !route
                                   ? (opened.rules_left_out()
                                          ? say("With its pieces in play, this level cannot be won")
                                          : say("The goal cannot be reached"))
                               : shortest ? say("Fewest steps: {}", shown_steps(maze, *route))
                                          : say("Steps: {}", shown_steps(maze, *route));
        output.is_piped() ? note(result) : print(result);
    }
    return route ? exit_done : exit_no_route;
}

}  // namespace ratrun::cli
