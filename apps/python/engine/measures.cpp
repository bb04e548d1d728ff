#include "design/difficulty.hpp"
#include "engine/waiting.hpp"
#include "search/survey.hpp"

namespace ratrun::python {
namespace {

nb::tuple counted(const AnyMaze& maze, bool by_length, std::size_t memory) {
    // Even a small maze can take long.
    const RouteCount count = interruptibly(unknown_size, [&](const Control& control) {
        return count_routes(maze, {by_length, memory, control});
    });
    nb::dict lengths;
    for (const auto& [steps, routes] : count.by_length) lengths[nb::int_(steps)] = routes;
    return nb::make_tuple(count.routes, lengths);
}

nb::object graded(const AnyMaze& maze) {
    const auto grade = interruptibly(area(maze.grid), [&](const Control& control) {
        const std::optional<Route> route = solve(maze, {.control = control});
        return route ? std::optional(difficulty_of(maze, *route, control)) : std::nullopt;
    });
    if (!grade) return nb::none();
    return nb::make_tuple(std::string(band_names[static_cast<int>(grade->band())]), grade->wasted,
                          grade->detour, grade->forks, grade->deepest, grade->score);
}

nb::tuple surveyed(const AnyMaze& maze) {
    const Survey shape = interruptibly(
        area(maze.grid), [&](const Control& control) { return survey(maze, control); });
    return nb::make_tuple(shape.floor, shape.regions, shape.loops, shape.dead_ends);
}

}  // namespace

void bind_measures(nb::module_& module) {
    module.def("count", counted).def("difficulty", graded).def("survey", surveyed);
}

}  // namespace ratrun::python
