#include <QByteArray>
#include <QtGlobal>
#include <cstring>
#include <iostream>

#include <unistd.h>

#include "cli/commands.hpp"
#include "game/daily.hpp"
#include "game/stages.hpp"
#include "maze/random.hpp"
#include "open/maze_file.hpp"
#include "qt/folders.hpp"
#include "terminal/terminal.hpp"
#include "text/language.hpp"

namespace ratrun::cli {
namespace {

bool has_display() {
    return !qEnvironmentVariableIsEmpty("DISPLAY") ||
           !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY");
}

[[noreturn]] void become_desktop_game(const MazeInput& input, bool opens_lab, int day) {
    std::vector<std::string> words{program_folder() + "/ratrun-game"};
    if (opens_lab) words.emplace_back("--lab");
    if (day > 0) words.push_back("--daily=" + date_of(day));
    for (const auto& [flag, value] : {std::pair{"--from=", input.reading.from},
                                      {"--to=", input.reading.to},
                                      {"--wall=", input.reading.wall},
                                      {"--grid=", input.grid}}) {
        if (value) words.push_back(flag + *value);
    }
    if (input.name) words.insert(words.end(), {"--", *input.name});
    std::vector<char*> argv(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); ++i) argv[i] = words[i].data();
    execv(argv[0], argv.data());
    fail("cannot start {}: {}", words[0], std::strerror(errno));
}

int show_solved(const OpenedMaze& opened) {
    note(say("there is no display or terminal to play in, so here is {} solved", opened.name));
    const std::optional<Route> route = best_route(opened, {});
    note(write_maze_file(std::cout, opened.maze,
                         {opened.maze.cells ? "graph" : "text", route.value_or(Route{})}));
    note(route ? say("Fewest steps: {}", route->steps() / tiles_a_step(opened.maze.unit))
               : say("The goal cannot be reached"));
    return route ? exit_done : exit_no_route;
}

}  // namespace

int run_play(Options& options) {
    const MazeInput input(options, false);
    const Given& in_terminal =
        options.flag("--terminal", say("Play in this terminal, not in a window"));
    const Given& opens_lab = options.flag("--lab", say("Open the Lab, to watch the algorithms"));
    const Given& daily =
        options.add("--daily", "[YYYY-MM-DD]", say("Play the puzzle of a day, or of today"));
    options.parse();
    if (daily && (opens_lab || input.name)) fail("--daily takes no MAZE and no --lab");
    const int day = !daily ? 0 : daily->empty() ? today() : day_named(*daily);
    if (has_display() && !in_terminal) become_desktop_game(input, opens_lab.has_value(), day);
    if (opens_lab) fail("the Lab needs a window; solve --trace writes its steps as text");
    std::optional<Stage> first;
    if (daily) first = puzzle_stage(Mode::daily, day, 0);
    const bool has_terminal =
        output_is_terminal() && !qEnvironmentVariableIsEmpty("TERM") && qgetenv("TERM") != "dumb";
    if (!has_terminal && !in_terminal) {
        const std::string any = to_code({.width = 19, .height = 9, .seed = fresh_seed()});
        if (!first) return show_solved(input.name ? input.open() : open_maze(any));
        note(say("there is no display or terminal to play in, so here is the level file"));
        std::cout << level_text({*first->level, first->name, {}, first->par});
        return exit_done;
    }
    std::vector<Message> notes;
    if (input.name) {
        const OpenedMaze opened = input.open();
        if (opened.maze.cells) fail("a terminal can show only a square grid");
        first = opened.stage();
        notes = opened.notes;
        if (const auto mismatch = opened.par_mismatch(first->par)) notes.push_back(*mismatch);
    }
    terminal::play(first, notes);
    return exit_done;
}

}  // namespace ratrun::cli
