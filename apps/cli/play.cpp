#include <QByteArray>
#include <QtGlobal>
#include <cstring>
#include <iostream>

#include <unistd.h>

#include "cli/console.hpp"
#include "cli/input.hpp"
#include "game/daily.hpp"
#include "game/stages.hpp"
#include "maze/random.hpp"
#include "qt/folders.hpp"
#include "terminal/terminal.hpp"
#include "text/language.hpp"

namespace ratrun::cli {
namespace {

bool has_display() {
    return !qEnvironmentVariableIsEmpty("DISPLAY") ||
           !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY");
}

int day_of(const Arguments& arguments) {
    return arguments.daily->empty() ? today() : day_named(*arguments.daily);
}

[[noreturn]] void become_desktop_game(const Arguments& arguments) {
    std::vector<std::string> words{program_folder() + "/ratrun-game"};
    if (arguments.lab) words.emplace_back("--lab");
    if (arguments.daily) words.push_back("--daily=" + date_of(day_of(arguments)));
    if (arguments.from) words.push_back("--from=" + *arguments.from);
    if (arguments.to) words.push_back("--to=" + *arguments.to);
    if (!arguments.wall.empty()) words.push_back("--wall=" + arguments.wall);
    if (!arguments.maze.empty()) words.insert(words.end(), {"--", arguments.maze});
    std::vector<char*> argv(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); ++i) argv[i] = words[i].data();
    execv(argv[0], argv.data());
    fail("cannot start {}: {}", words[0], std::strerror(errno));
}

int show_solved(Arguments arguments) {
    if (arguments.maze.empty())
        arguments.maze = to_code({.width = 19, .height = 9, .seed = fresh_seed()});
    note(say("there is no display or terminal to play in, so here is {} solved", arguments.maze));
    return run_solve(arguments);
}

}  // namespace

int run_play(const Arguments& arguments) {
    if (arguments.daily && (arguments.lab || !arguments.maze.empty()))
        fail("--daily takes no MAZE and no --lab");
    if (has_display() && !arguments.terminal) become_desktop_game(arguments);
    if (arguments.lab) fail("the Lab needs a window; solve --trace writes its steps as text");
    const bool has_terminal =
        output_is_terminal() && !qEnvironmentVariableIsEmpty("TERM") && qgetenv("TERM") != "dumb";
    std::optional<Stage> first;
    if (arguments.daily) first = puzzle_stage(Mode::daily, day_of(arguments), 0);
    if (!has_terminal && !arguments.terminal) {
        if (!first) return show_solved(arguments);
        note(say("there is no display or terminal to play in, so here is the level file"));
        std::cout << level_text({*first->level, first->name, {}, first->par});
        return exit_done;
    }
    std::vector<Message> notes;
    if (!arguments.maze.empty()) {
        const OpenedMaze opened = open_input(arguments);
        if (opened.cells) fail("a terminal can show only a square grid");
        first = opened.stage();
        notes = opened.notes;
        if (const auto mismatch = opened.par_mismatch(first->par)) notes.push_back(*mismatch);
    }
    terminal::play(first, notes);
    return exit_done;
}

}  // namespace ratrun::cli
