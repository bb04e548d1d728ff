#include "lab/recording.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "generate/generators.hpp"
#include "lab/algorithms.hpp"
#include "lab/review.hpp"
#include "lab/sketch.hpp"
#include "maze/geometry.hpp"
#include "maze/grid_bits.hpp"
#include "maze/limits.hpp"
#include "ratrun/distances.hpp"
#include "ratrun/routes.hpp"
#include "ratrun/solve.hpp"
#include "search/solvers.hpp"
#include "search/textbook/searches.hpp"

namespace ratrun {
namespace {

/// The steps forward of a whole search for all routes, or nothing if it is cut off at the cap.
std::optional<std::size_t> walk_routes(const Experiment& experiment, bool prune,
                                       std::size_t most_events, const Observer& keep,
                                       const Control& control) {
    std::size_t events = 0;
    std::size_t advances = 0;
    const Observer observe = [&](const Event& event) {
        if (keep) keep(event);
        if (++events > most_events) throw Stopped();
        advances += event.kind == EventKind::advance && event.g > 0;
    };
    const AnyMaze& maze = experiment.maze;
    Watch watch{observe, Pacer(control, 0, limits::lab_work_an_event * most_events)};
    try {
        all_routes({maze.grid, maze.cells.get(), maze.start, maze.goals, {}}, watch, prune,
                   [](std::span<const Point>) { return true; });
    } catch (const Stopped&) {
        if (control.stop.stop_requested()) throw;
        return std::nullopt;
    }
    return advances;
}

std::optional<Judgement::Overestimate> worst_overestimate(std::span<const Event> events,
                                                          const DistanceMap& truths) {
    std::optional<Judgement::Overestimate> worst;
    double most_excess = 1e-6;
    for (const Event& event : events) {
        const std::optional<double> truth = truths.distance(event.at);
        if (!truth || event.exact_h - *truth <= most_excess) continue;
        most_excess = event.exact_h - *truth;
        worst = {event.at, event.exact_h, *truth};
    }
    return worst;
}

void keep_distances(const Grid& grid, const DistanceMap& map, Judgement& judgement) {
    judgement.distances.assign(area(grid), {NAN});
    GridBits::for_each(grid, [&](Point tile) {
        const std::optional<double> cost = map.distance(tile);
        if (!cost) return;
        const Point next = map.next(tile).value_or(tile);
        judgement.distances[index_of(grid, tile)] = {static_cast<float>(*cost),
                                                     static_cast<std::int16_t>(next.x),
                                                     static_cast<std::int16_t>(next.y)};
        judgement.farthest = std::max(judgement.farthest, *cost);
    });
}

void record_search(const Experiment& experiment, const Observer& keep, const Control& control,
                   Recording& made) {
    const AnyMaze& maze = experiment.maze;
    made.contender = experiment.contender;
    if (maze.cells) std::tie(made.contender.moves, made.contender.heuristic) = std::pair(4, "auto");
    if (maze.cells) made.contender.walker = {};
    if (!experiment.terrain.is_flat()) made.terrain = experiment.terrain;
    const std::optional<Costs> painted =
        made.terrain.tiles.empty() ? std::nullopt : std::optional(made.terrain.costs(maze.grid));
    const Costs* costs = painted ? &*painted : nullptr;
    SolveOptions options = made.contender.options(costs);
    if (options.algorithm == "auto")
        options.algorithm = made.has_costs() ? "astar"
                            : maze.cells     ? "bfs"
                                             : solver_suited_to(maze.grid).name;
    made.algorithm = options.algorithm;
    options.observer = keep;
    options.control = control;
    const SolveOptions cheapest{.control = control,
                                .moves = options.moves,
                                .costs = costs,
                                .corners = options.corners,
                                .body = options.body,
                                .nearest = options.nearest};
    Judgement& judgement = made.judgement;
    try {
        if (const auto best = solve(maze, cheapest))
            judgement.cheapest = cost_of(maze, *best, costs, options.body);
    } catch (const Error& failure) {
        if (options.body == 1) throw;
        made.gave_up = failure.message();  // it does not fit at an end, which may yet be dragged
        return;
    }
    try {
        made.route = solve(maze, options);
    } catch (const GaveUp& failure) {
        made.gave_up = failure.message();
    }
    if (made.route) judgement.cost = cost_of(maze, *made.route, costs, options.body);
    if (made.route && !made.route->reached) return;
    const bool may_overestimate = made.about().has_f() && !promises_cheapest(options);
    if (!may_overestimate && !experiment.maps_distances) return;
    const DistanceMap truths =
        distances_in(maze, {options.moves, costs, control, options.corners, options.body});
    if (may_overestimate) judgement.overestimate = worst_overestimate(made.events, truths);
    if (experiment.maps_distances) keep_distances(maze.grid, truths, judgement);
}

}  // namespace

Recording record(const Experiment& experiment, std::size_t most_events, const Control& control) {
    if (!experiment.theirs.empty()) return review(experiment);
    Recording made{experiment.subject, {}, experiment.maze, experiment.maze};
    const Observer keep = [&](const Event& event) {
        made.capped = made.events.size() == most_events;
        if (!made.capped) made.events.push_back(event);
    };
    if (experiment.subject == Subject::generator) {
        GenerateOptions recipe = experiment.recipe;
        recipe.observer = keep;
        recipe.control = control;
        made.algorithm = recipe.algorithm;
        check_fits_lab(grid_of(recipe));
        made.after = generate_any(recipe);
        const auto start_from = made.about().reports(EventKind::build) ? bare_posts : walled_cells;
        made.before = is_ground(recipe)   ? AnyMaze(Grid(recipe.width, recipe.height))
                      : is_square(recipe) ? AnyMaze(start_from(recipe.width, recipe.height))
                                          : CellMaze(grid_of(recipe));
        made.before.goals.clear();
    } else if (experiment.subject == Subject::all_routes) {
        made.algorithm = route_listing;
        made.pruned_steps =
            walk_routes(experiment, true, most_events, experiment.prune ? keep : nullptr, control);
        made.plain_steps =
            walk_routes(experiment, false, most_events, experiment.prune ? nullptr : keep, control);
        made.capped = !(experiment.prune ? made.pruned_steps : made.plain_steps);
    } else {
        record_search(experiment, keep, control, made);
    }
    return made;
}

}  // namespace ratrun
