#include "flows/tasks.hpp"

#include "lab/sketch.hpp"
#include "maze/limits.hpp"
#include "text/language.hpp"

namespace ratrun {

namespace {

/// The walls alone, as they are read with the first of the choices that gives any.
Stage walls_in_doubt(MazeSource source, ReadOptions options, const Message& doubt) {
    options.ignore_marks = true;
    options.to.reset();
    std::vector<std::string> walls{options.wall};
    for (const Choice& choice : doubt.choices) {
        if (choice.option == "wall") walls.push_back(choice.value);
        source.has_costs |= choice.option == "costs";
    }
    for (const std::string& wall : walls) {
        options.wall = wall;
        try {
            return open_source(source, options).unproved_stage();
        } catch (const Error&) {
            continue;
        }
    }
    return {};
}

}  // namespace

OpenTask::Result OpenTask::operator()(const Control& control) const {
    if (const auto grid = source.grid_ahead(); grid && !to_play) check_fits_lab(*grid);
    MazeSource loaded = source;
    if (loaded.load) loaded.content = naming(source.name, std::exchange(loaded.load, {}));
    if (const auto* picture = std::get_if<Bitmap>(&loaded.content);
        picture != nullptr && is_offered)
        return {.picture = *picture};
    try {
        const OpenedMaze opened = open_source(loaded, options, control);
        if (!to_play) return {opened.unproved_stage(), opened.notes, opened.terrain()};
        Result result{opened.stage(control), opened.notes, opened.terrain()};
        if (const auto mismatch = opened.par_mismatch(result.stage.par))
            result.notes.push_back(*mismatch);
        return result;
    } catch (const Error& error) {
        const bool was_answered =
            options.from || options.to || !options.wall.empty() || source.has_costs;
        if (!is_offered || (error.message().choices.empty() && !was_answered)) throw;
        return {.stage = walls_in_doubt(loaded, options, error.message()),
                .doubt = error.message()};
    }
}

PictureTask::Result PictureTask::operator()(const Control& control) const {
    PictureEdits in_pixels = edits;
    in_pixels.counts_pixels = true;
    auto [reading, source] = open_picture(image, {.need_ends = false}, in_pixels, control);
    Result result{std::move(source)};
    result.source.image = {};
    // The ends are plain to see.
    for (const Guess& guess : reading.assumed) {
        if (guess.key != "ends" && guess.key != "marks") result.notes.push_back(guess.note);
    }
    return result;
}

RecordTask::Result RecordTask::operator()(const Control& control) const {
    const std::size_t most_events =
        2 * limits::lab_events / std::max<std::size_t>(2, experiments.size());
    Result timelines;
    for (const Experiment& experiment : experiments)
        timelines.emplace_back(record(experiment, most_events, control), control);
    return timelines;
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

std::any perform(const Task& task, const Control& control) {
    return std::visit([&](const auto& work) { return std::any(work(control)); }, task);
}

}  // namespace ratrun
