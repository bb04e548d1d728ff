#include "ratrun/solve.hpp"

#include <iostream>

#include "cli/answers.hpp"
#include "cli/console.hpp"
#include "cli/input.hpp"
#include "cli/output.hpp"
#include "cli/trace.hpp"
#include "maze/say.hpp"
#include "maze/words.hpp"
#include "search/solvers.hpp"

namespace ratrun::cli {
namespace {

std::size_t shown_steps(const Maze& maze, const Route& route) {
    return route.steps() / tiles_a_step(maze.unit);
}

SolveOptions solve_options(const Arguments& arguments) {
    const std::optional<double> weight = parse_number<double>(arguments.weight);
    if (!weight) fail("--weight takes a number such as 1.5, not '{}'", excerpt(arguments.weight));
    return {.algorithm = std::string(solver_named(arguments.algorithm.value_or("auto")).name),
            .moves = moves_from(arguments),
            .heuristic = arguments.heuristic,
            .weight = *weight,
            .ties = arguments.ties};
}

int trace_solver(const Arguments& arguments, SolveOptions options) {
    const OpenedGround ground = open_ground(arguments);
    note(ground.opened.rules_left_out());
    options.costs = ground.costs.get();
    bool found = false;
    write_trace(arguments, [&](const Observer& observer, const Control& control) {
        options.observer = observer;
        options.control = control;
        const OpenedMaze& opened = ground.opened;
        found = (opened.cells ? solve_cells(*opened.cells, options) : solve(opened.maze, options))
                    .has_value();
    });
    return found ? exit_done : exit_no_route;
}

}  // namespace

int run_solve(const Arguments& arguments) {
    SolveOptions options = solve_options(arguments);
    bool shortest = promises_cheapest(options);
    if (!shortest) {
        note(promises_shortest(options.algorithm)
                 ? say("this heuristic can overestimate, so the route may not be the cheapest")
                 : say("{} does not promise the shortest route", options.algorithm));
    }
    if (arguments.trace) return trace_solver(arguments, options);
    if (!arguments.scenarios.empty()) return run_scenarios(arguments, options);
    MazeOutput output(arguments);
    const OpenedGround ground = open_ground(arguments, true, true);
    const OpenedMaze& opened = ground.opened;
    if (opened.is_traced()) {
        if (arguments.algorithm || options.moves != 4 || !options.heuristic.empty() ||
            options.weight != 1 || !options.ties.empty())
            fail(
                "a picture with no square lattice is searched in its own way, so it takes no options for a search");
        shortest = false;
    }
    const Maze& maze = opened.maze;
    options.costs = ground.costs.get();
    if (opened.rules_left_out() &&
        (options.moves != 4 || !options.heuristic.empty() || options.weight != 1))
        fail(
            "a level with pieces is played by its own rules, so it takes no --moves, --heuristic or --weight");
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
        std::cout << solve_json(opened, route, shortest, options.costs);
    } else if (arguments.json) {
        write_output(arguments, [&](std::ostream& out) {
            out << solve_json(opened, route, shortest, options.costs);
        });
    } else {
        output.write(opened, route.value_or(Route{}));
        const Message result =
            !route               ? (opened.rules_left_out()
                                        ? say("With its pieces in play, this level cannot be won")
                                        : say("The goal cannot be reached"))
            : opened.is_traced() ? say("The route is {} pixels long", route->steps())
            : options.moves == 8 || options.costs != nullptr
                ? say("Steps: {}; cost: {}", route->steps(), cost_of(*route, options.costs))
            : shortest ? say("Fewest steps: {}", shown_steps(maze, *route))
                       : say("Steps: {}", shown_steps(maze, *route));
        output.is_piped() ? note(result) : print(result);
    }
    return route ? exit_done : exit_no_route;
}

}  // namespace ratrun::cli
