#include <iostream>

#include "cli/answers.hpp"
#include "cli/commands.hpp"
#include "maze/words.hpp"
#include "search/solvers.hpp"
#include "text/letters.hpp"

namespace ratrun::cli {
namespace {

struct SearchFlags {
    explicit SearchFlags(Options& command) : options(command) {}

    [[nodiscard]] SolveOptions get(const GroundFlags& ground) const {
        const std::optional<double> factor = parse_number<double>(weight.value_or("1"));
        if (!factor) fail("--weight takes a number such as 1.5, not '{}'", excerpt(*weight));
        return {.algorithm = std::string(solver_named(algorithm.value_or("auto")).name),
                .moves = ground.moves(),
                .heuristic = heuristic,
                .weight = *factor,
                .ties = ties,
                .corners = ground.corners.value_or("never"),
                .body = ground.body(),
                .nearest = nearest.has_value(),
                .smooth = smooth.has_value()};
    }

    Options& options;
    const Given& algorithm = options.add(
        "--algorithm", "NAME",
        say("The solver: {} (default {})", listed(solver_names()), SolveOptions{}.algorithm));
    const std::string& heuristic = options.text(
        "--heuristic", "NAME",
        say("How A* guesses the cost to the goal: {} (default: the best for the moves)",
            listed(heuristic_names())));
    const Given& weight = options.add("--weight", "W", say("Multiply the heuristic by this"));
    const std::string& ties =
        options.text("--ties", "NAME",
                     say("Among equally good tiles, take the nearest, the newest or the oldest"));
    const Given& nearest = options.flag(
        "--nearest", say("If the goal is a wall or cut off, go as near to it as can be"));
    const Given& smooth =
        options.flag("--smooth", say("Also give the waypoints of the route pulled straight"));
};

Message outcome_of(const OpenedMaze& opened, const std::optional<Route>& route,
                   const SolveOptions& search, bool is_shortest) {
    if (!route)
        return opened.rules_left_out() ? say("With its pieces in play, this level cannot be won")
                                       : say("The goal cannot be reached");
    if (opened.is_traced()) return say("The route is {} pixels long", route->steps());
    if (!route->reached)
        return say("The goal cannot be reached; the nearest place is {}, after {} steps",
                   shown(opened.maze.unit, route->points.back()),
                   route->steps() / tiles_a_step(opened.maze.unit));
    if (search.moves == 8 || search.costs != nullptr)
        return say("Steps: {}; cost: {}", route->steps(),
                   cost_of(opened.maze, *route, search.costs, search.body));
    const std::size_t steps = route->steps() / tiles_a_step(opened.maze.unit);
    return is_shortest ? say("Fewest steps: {}", steps) : say("Steps: {}", steps);
}

int trace_solver(const OpenedMaze& opened, SolveOptions search, const OutputFlags& output) {
    note(opened.rules_left_out());
    bool found = false;
    write_trace(output, [&](const Observer& observer, const Control& control) {
        search.observer = observer;
        search.control = control;
        found = solve(opened.maze, search).has_value();
    });
    return found ? exit_done : exit_no_route;
}

}  // namespace

int run_solve(Options& options) {
    MazeInput input(options);
    const GroundFlags ground(options, input);
    const SearchFlags method(options);
    const std::string& scenarios =
        options.text("--scenarios", "FILE", say("Answer every query of a Moving AI .scen file"));
    const Given& unit = options.add(
        "--unit", "pixel",
        say("Count a picture's ends and route in its own pixels, even if it has square cells"));
    input.reading.places = &places_option(options);
    const Given& traces = trace_flag(options);
    const Given& as_json = json_flag(options);
    const OutputFlags flags(options);
    options.parse();

    if (unit && lower_case(*unit) != "pixel")
        fail("unknown unit '{}'; choose from {}", excerpt(*unit), "pixel");
    input.counts_pixels = unit.has_value();
    SolveOptions search = method.get(ground);
    input.reading.goal_may_be_wall = search.nearest;
    bool is_shortest = promises_cheapest(search);
    if (!is_shortest) {
        note(promises_shortest(search.algorithm)
                 ? say("this heuristic can overestimate, so the route may not be the cheapest")
                 : say("{} does not promise the shortest route", search.algorithm));
    }
    if (!scenarios.empty()) {
        if (const Given other =
                options.any_of({"--from", "--to", "--trace", "--places", "--nearest", "--smooth"}))
            fail("{} takes no {}", "--scenarios", *other);
        flags.destination().check(as_json ? "json" : "tsv");
        const OpenedMaze opened = open_source(input.source(), input.reading.get(false));
        search.costs = ground.costs_in(opened);
        return solve_scenarios(opened, scenarios, search, flags.destination(), as_json.has_value());
    }
    if (traces) {
        if (input.reading.has_rows_first()) fail("{} takes no {}", "--trace", "--places");
        const OpenedMaze opened = input.open();
        search.costs = ground.costs_in(opened);
        return trace_solver(opened, search, flags);
    }

    // With --json, the file gets the answer, unless it is for a picture.
    MazeOutput output(
        flags, {},
        as_json ? std::vector<std::string>{"json", "jsonl"} : std::vector<std::string>{});
    output.check_size(input.source().grid_ahead());
    const OpenedMaze opened = input.open_solvable();
    search.costs = ground.costs_in(opened);
    const bool changes_rules = search.moves != 4 || !search.heuristic.empty() || search.weight != 1;
    if (opened.is_traced() && (changes_rules || method.algorithm || !method.ties.empty()))
        fail(
            "a picture with no square lattice is searched in its own way, so it takes no options for a search");
    if (opened.rules_left_out() && changes_rules)
        fail(
            "a level with pieces is played by its own rules, so it takes no --moves, --heuristic or --weight");
    if ((search.body > 1 || search.nearest || search.smooth) &&
        (opened.is_traced() || opened.rules_left_out() ||
         (search.smooth && opened.maze.unit == Unit::cell)))
        fail("only square tiles take a body, the nearest place or smoothing");
    const std::optional<Route> route = in_long_job(say("Searching"), [&](const Control& control) {
        search.control = control;
        return best_route(opened, search);
    });
    note(opened.par_mismatch(route ? static_cast<int>(route->steps()) : -1));
    if (method.algorithm && opened.rules_left_out())
        note(say("a level with cats or several cheeses is solved by a search of the whole game"));
    is_shortest = (is_shortest || opened.rules_left_out()) && !opened.is_traced();

    if (!as_json || output.is_picture_file()) output.write(opened, route.value_or(Route{}));
    if (as_json) {
        (output.is_picture_file() ? Destination{} : flags.destination())
            .write([&](std::ostream& out) {
                out << solve_json(opened, route, is_shortest, search,
                                  input.reading.has_rows_first());
            });
    } else {
        const Message outcome = outcome_of(opened, route, search, is_shortest);
        output.is_piped() ? note(outcome) : print(outcome);
        if (route && search.smooth) {
            std::vector<std::string> places;
            for (const Point place : route->waypoints)
                places.push_back(spell(in_order(place, input.reading.has_rows_first())));
            const Message turns = say("Waypoints: {}", joined(places, " "));
            output.is_piped() ? note(turns) : print(turns);
        }
    }
    return route ? exit_done : exit_no_route;
}

}  // namespace ratrun::cli
