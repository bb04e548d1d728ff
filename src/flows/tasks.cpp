#include "flows/tasks.hpp"

#include "game/prover.hpp"
#include "lab/sketch.hpp"
#include "maze/limits.hpp"

namespace ratrun {

OpenTask::Result OpenTask::operator()(const Control& control) const {
    if (const auto tiles = source.tiles_ahead(); tiles && !to_play) check_fits_lab(*tiles);
    const OpenedMaze opened = open_source(source, options, control);
    return {to_play ? opened.stage(control)
                    : Stage{.name = opened.label(),
                            .level = std::make_shared<const Level>(opened.level())},
            opened.notes};
}

AdviceTask::Result AdviceTask::operator()(const Control& control) const {
    return best_moves(*level, state, control);
}

RecordTask::Result RecordTask::operator()(const Control& control) const {
    Result timelines;
    for (const Experiment& experiment : experiments)
        timelines.emplace_back(record(experiment, limits::lab_events, control), control);
    return timelines;
}

CountTask::Result CountTask::operator()(const Control& control) const {
    return count_routes(maze, {by_length, limits::lab_count_bytes, control});
}

RankTask::Result RankTask::operator()(const Control& control) const {
    Result routes;
    const auto keep = [&](std::span<const Point> tiles) {
        routes.push_back({{tiles.begin(), tiles.end()}});
        return routes.size() < most;
    };
    list_routes(maze, keep, {.order = RouteOrder::length, .control = control});
    return routes;
}

BookTask::Result BookTask::operator()(const Control& control) const {
    return make_book(options, control);
}

std::any perform(const Task& task, const Control& control) {
    return std::visit([&](const auto& work) { return std::any(work(control)); }, task);
}

}  // namespace ratrun
