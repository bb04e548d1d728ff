#include "lab/recording.hpp"

#include <algorithm>
#include <span>

#include "generate/generators.hpp"
#include "lab/algorithms.hpp"
#include "ratrun/routes.hpp"
#include "ratrun/solve.hpp"
#include "search/solvers.hpp"

namespace ratrun {
namespace {

/// The steps forward of a whole search for all routes, or nothing if it is cut off at the cap.
std::optional<std::size_t> walk_routes(const Maze& maze, bool prune, std::size_t most_events,
                                       const Observer& keep, const Control& control) {
    struct Full {};
    std::size_t events = 0;
    std::size_t advances = 0;
    const auto observe = [&](const Event& event) {
        if (keep) keep(event);
        if (++events > most_events) throw Full{};
        advances += event.kind == EventKind::advance && event.g > 0;
    };
    try {
        list_routes(maze, [](std::span<const Point>) { return true; },
                    {.prune = prune, .observer = observe, .control = control});
    } catch (const Full&) {
        return std::nullopt;
    }
    return advances;
}

}  // namespace

Recording record(const Experiment& experiment, std::size_t most_events, const Control& control) {
    const Maze& maze = experiment.maze;
    Recording made{experiment.subject, {}, maze, maze};
    const Observer keep = [&](const Event& event) {
        made.capped = made.events.size() == most_events;
        if (!made.capped) made.events.push_back(event);
    };
    if (experiment.subject == Subject::generator) {
        GenerateOptions recipe = experiment.recipe;
        recipe.observer = keep;
        recipe.control = control;
        made.algorithm = recipe.algorithm;
        made.after = generate(recipe);
        made.before = {(made.about().reports(EventKind::build) ? bare_posts : walled_cells)(
            recipe.width, recipe.height)};
    } else if (experiment.subject == Subject::all_routes) {
        made.algorithm = route_listing;
        made.pruned_steps =
            walk_routes(maze, true, most_events, experiment.prune ? keep : nullptr, control);
        made.plain_steps =
            walk_routes(maze, false, most_events, experiment.prune ? nullptr : keep, control);
    } else {
        made.algorithm =
            experiment.solver == "auto" ? solver_suited_to(maze.grid).name : experiment.solver;
        if (const auto best = solve(maze, {.control = control}))
            made.fewest_steps = static_cast<int>(best->steps());
        try {
            made.route = solve(maze, {experiment.solver, keep, control});
        } catch (const GaveUp& failure) {
            made.gave_up = failure.message();
        }
    }
    return made;
}

}  // namespace ratrun
