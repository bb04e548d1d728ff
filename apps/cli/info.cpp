#include <iostream>

#include "cli/console.hpp"
#include "cli/input.hpp"
#include "cli/json.hpp"
#include "files/language.hpp"
#include "paint/print/book.hpp"
#include "ratrun/solve.hpp"
#include "search/survey.hpp"

namespace ratrun::cli {
namespace {

struct Facts {
    Survey shape;
    std::optional<std::size_t> steps;
    std::optional<Difficulty> difficulty;
};

void print_json(const OpenedMaze& opened, const Facts& facts) {
    const Maze& maze = opened.maze;
    const bool has_ends = !maze.goals.empty();
    const Point size = shown_size(maze);
    std::cout << std::boolalpha << R"({"format":")" << opened.format << R"(","width":)" << size.x
              << R"(,"height":)" << size.y << R"(,"unit":")" << unit_name(maze.unit)
              << R"(","start":)" << (has_ends ? json_point(maze.unit, maze.start) : "null")
              << R"(,"goals":)" << json_points(maze.unit, maze.goals, 1) << R"(,"solvable":)"
              << (!has_ends     ? "null"
                  : facts.steps ? "true"
                                : "false")
              << R"(,"steps":)" << (facts.steps ? spell(*facts.steps) : "null") << R"(,"perfect":)"
              << facts.shape.is_perfect() << R"(,"floor":)" << facts.shape.floor << R"(,"regions":)"
              << facts.shape.regions << R"(,"loops":)" << facts.shape.loops << R"(,"dead_ends":)"
              << facts.shape.dead_ends << R"(,"difficulty":)";
    if (const std::optional<Difficulty>& met = facts.difficulty) {
        std::cout << R"({"band":")" << band_names[static_cast<int>(met->band())] << R"(","score":)"
                  << met->score << R"(,"forks":)" << met->forks << R"(,"deepest_wrong_turn":)"
                  << met->deepest << '}';
    } else {
        std::cout << "null";
    }
    std::cout << json_assumed(opened.assumed) << "}\n";
}

void print_lines(const OpenedMaze& opened, const Facts& facts) {
    const Maze& maze = opened.maze;
    const Point size = shown_size(maze);
    print(say("Format: {}", opened.format));
    print(maze.unit == Unit::cell ? say("Size: {}x{} cells", size.x, size.y)
                                  : say("Size: {}x{} tiles", size.x, size.y));
    if (!maze.goals.empty()) {
        std::string goals;
        for (const Point goal : maze.goals) goals += " " + spell(shown(maze.unit, goal));
        print(say("Start: {}", shown(maze.unit, maze.start)));
        print(say("Goal: {}", goals.substr(1)));
        print(facts.steps ? say("Fewest steps: {}", *facts.steps)
                          : say("The goal cannot be reached"));
    }
    print(facts.shape.is_perfect() ? say("Perfect: yes, there is one way between any two places")
                                   : say("Perfect: no"));
    print(say("Separate regions: {}", facts.shape.regions));
    print(say("Loops: {}", facts.shape.loops));
    print(say("Dead ends: {}", facts.shape.dead_ends));
    if (const std::optional<Difficulty>& met = facts.difficulty) {
        print(say("Difficulty: {} (score {}; forks on the route: {}; deepest wrong turn: {})",
                  band_label(met->band()).toStdString(), met->score, met->forks, met->deepest));
    }
}

}  // namespace

int run_info(const Arguments& arguments) {
    const OpenedMaze opened = open_input(arguments, false);
    const Maze& maze = opened.maze;
    Facts facts;
    {
        LongJob job(say("Searching"));
        facts.shape = survey(maze, job.control());
        if (const auto route = maze.goals.empty()
                                   ? std::nullopt
                                   : best_route(opened, {.control = job.control()})) {
            facts.steps = route->steps() / tiles_a_step(maze.unit);
            // With moving cats the walls are not what makes it hard.
            if (!opened.rules_left_out())
                facts.difficulty = difficulty_of(maze, *route, job.control());
        }
    }
    arguments.json ? print_json(opened, facts) : print_lines(opened, facts);
    return exit_done;
}

}  // namespace ratrun::cli
