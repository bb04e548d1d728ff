#include "draw/svg.hpp"
#include "engine/binding.hpp"
#include "judge/judge.hpp"
#include "views/picture.hpp"

namespace ratrun::python {
namespace {

/// `run` gets the judge's own input and a limit in seconds, and gives the four parts of a Run.
nb::tuple judged(const nb::callable& run, const std::string& task, int moves, bool is_weighted,
                 const std::string& places, std::size_t count, std::uint64_t seed, double seconds) {
    const judge::Rules rules{judge::task_named(task), moves, is_weighted,
                             judge::are_rows_first(places)};
    const judge::Verdict verdict = judge::judge(
        {rules, count, seed, seconds},
        [&](const judge::Case& /*asked*/, const std::string& input, double limit) {
            const nb::object answer = run(input, limit);
            return judge::Run{static_cast<judge::Run::End>(nb::cast<int>(answer[0])),
                              nb::cast<std::string>(answer[1]), nb::cast<std::string>(answer[2]),
                              nb::cast<double>(answer[3])};
        });
    std::vector<std::string> pictures;
    if (!verdict.failure) return nb::make_tuple(judge::report_on(rules, verdict), "", "", pictures);
    const auto& [asked, last_run, fault] = *verdict.failure;
    const Maze maze = fault.made ? Maze{*fault.made} : asked.maze;
    for (Route route : {fault.theirs, fault.right}) {
        route.points.erase(
            std::ranges::find_if_not(route.points, std::bind_front(&Grid::contains, &maze.grid)),
            route.points.end());
        if (maze.grid.width() > 0 && asked.area() <= 10'000 &&
            (pictures.empty() || !route.points.empty()))
            pictures.push_back(svg_of(picture_of({AnyMaze(maze)}, route, {"svg"})));
    }
    return nb::make_tuple(judge::report_on(rules, verdict), fault.kind,
                          judge::input_for(rules, asked), pictures);
}

}  // namespace

void bind_judging(nb::module_& module) {
    module.def("judge", judged);
}

}  // namespace ratrun::python
