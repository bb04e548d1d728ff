#include <sstream>

#include <emscripten/bind.h>

#include "canvas.hpp"
#include "game/puzzle_maker.hpp"
#include "ratrun/ratrun.hpp"
#include "task_bytes.hpp"
#include "text/language.hpp"

/// What a worker calls, and what the tests and the benchmark compare with the native program.
namespace ratrun::web {
namespace {

/// Gives the result's bytes, or the reason for a failure as text.
val work(std::string task, const val& report) {
    int percent = 0;
    const auto progress = [&](double share) {
        if (const int now = static_cast<int>(100 * share); std::exchange(percent, now) != now)
            report(share);
    };
    try {
        return view_of(perform_packed(std::move(task), {{}, progress})).call<val>("slice");
    } catch (const std::exception& failure) {
        return val(explain(failure));
    }
}

OpenedMaze opened(const std::string& code) {
    return open_source(MazeSource::of_code(code));
}

std::string show(const std::string& code) {
    std::ostringstream text;
    write_maze(text, opened(code).maze);
    return std::move(text).str();
}

int steps(const std::string& code) {
    return static_cast<int>(best_route(opened(code), {}).value().steps());
}

std::string puzzle(const std::string& grade, int seed) {
    return level_text({make_puzzle(grade_named(grade), seed)});
}

std::string count(const std::string& code) {
    return count_routes(opened(code).maze).routes;
}

}  // namespace

EMSCRIPTEN_BINDINGS(worker) {
    emscripten::function("work", &work);
    emscripten::function("show", &show);
    emscripten::function("steps", &steps);
    emscripten::function("puzzle", &puzzle);
    emscripten::function("count", &count);
}

}  // namespace ratrun::web
