#include <QByteArray>
#include <QtGlobal>
#include <cstring>

#include <unistd.h>

#include "cli/console.hpp"
#include "cli/input.hpp"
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

[[noreturn]] void become_desktop_game(const Arguments& arguments) {
    std::vector<std::string> words{program_folder() + "/ratrun-game"};
    if (arguments.lab) words.emplace_back("--lab");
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
    if (has_display() && !arguments.terminal) become_desktop_game(arguments);
    if (arguments.lab) fail("the Lab needs a window; solve --trace writes its steps as text");
    const bool has_terminal =
        output_is_terminal() && !qEnvironmentVariableIsEmpty("TERM") && qgetenv("TERM") != "dumb";
    if (!has_terminal && !arguments.terminal) return show_solved(arguments);
    terminal::play(arguments.maze.empty() ? std::nullopt : std::optional(open_input(arguments)));
    return exit_done;
}

}  // namespace ratrun::cli
