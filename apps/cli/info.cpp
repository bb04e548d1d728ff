#include <iostream>

#include "book/book.hpp"
#include "cli/answers.hpp"
#include "cli/commands.hpp"
#include "ratrun/solve.hpp"
#include "search/survey.hpp"
#include "text/language.hpp"

namespace ratrun::cli {
namespace {

void print_lines(const OpenedMaze& opened, const Facts& facts) {
    const AnyMaze& maze = opened.maze;
    const Point size = maze.size();
    print(say("Format: {}", opened.format));
    if (maze.cells) print(say("Grid: {}", name_of(maze.lattice().kind)));
    print(opened.is_traced()      ? say("Size: {}x{} pixels", size.x, size.y)
          : opened.counts_cells() ? say("Size: {}x{} cells", size.x, size.y)
                                  : say("Size: {}x{} tiles", size.x, size.y));
    if (!maze.goals.empty()) {
        std::string goals;
        for (const Point goal : maze.goals) goals += " " + spell(shown(maze.unit, goal));
        print(say("Start: {}", shown(maze.unit, maze.start)));
        print(say("Goal: {}", goals.substr(1)));
        print(facts.steps && opened.is_traced() ? say("The route is {} pixels long", *facts.steps)
              : facts.steps                     ? say("Fewest steps: {}", *facts.steps)
                                                : say("The goal cannot be reached"));
    }
    if (opened.is_traced()) return;
    print(facts.shape.is_perfect() ? say("Perfect: yes, there is one way between any two places")
                                   : say("Perfect: no"));
    print(say("Separate regions: {}", facts.shape.regions));
    print(say("Loops: {}", facts.shape.loops));
    print(say("Dead ends: {}", facts.shape.dead_ends));
    if (const std::optional<Difficulty>& met = facts.difficulty) {
        print(say("Difficulty: {} (score {}; forks on the route: {}; deepest wrong turn: {})",
                  band_label(met->band()), met->score, met->forks, met->deepest));
        print(say("Steps that a pencil wastes: {}", met->wasted));
        print(say("The route is {} times the straight line", std::floor(100 * met->detour) / 100));
    }
}

}  // namespace

int run_info(Options& options) {
    const MazeInput input(options);
    const Given& as_json = json_flag(options);
    options.parse();
    const OpenedMaze opened = input.open_solvable(false);
    const AnyMaze& maze = opened.maze;
    Facts facts;
    {
        LongJob job(say("Searching"));
        if (!opened.is_traced()) facts.shape = survey(maze, job.control());
        if (const auto route = maze.goals.empty()
                                   ? std::nullopt
                                   : best_route(opened, {.control = job.control()})) {
            facts.steps = route->steps() / tiles_a_step(maze.unit);
            // With moving cats the walls are not what makes it hard.
            if (!opened.rules_left_out() && !opened.is_traced())
                facts.difficulty = difficulty_of(maze, *route, job.control());
        }
    }
    if (as_json) {
        std::cout << info_json(opened, facts);
    } else {
        print_lines(opened, facts);
    }
    return exit_done;
}

}  // namespace ratrun::cli
