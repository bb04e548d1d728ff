#include <sstream>

#include <emscripten/bind.h>

#include "game/puzzle_maker.hpp"
#include "ratrun/ratrun.hpp"
#include "work.hpp"

/// The second engine, which is fetched for the first task that `needs_tools`. The tests and the
/// benchmark also compare it with the native program.
namespace ratrun::web {
namespace {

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

EMSCRIPTEN_BINDINGS(tools) {
    emscripten::function("work", &work<true>);
    emscripten::function("show", &show);
    emscripten::function("steps", &steps);
    emscripten::function("puzzle", &puzzle);
    emscripten::function("count", &count);
}

}  // namespace ratrun::web
