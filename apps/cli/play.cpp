#include <QByteArray>
#include <QtGlobal>
#include <cstring>
#include <iostream>

#include <unistd.h>

#include "cli/commands.hpp"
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

/// Ends another command line with this maze, and with the options that say how to read it.
void pass_on(const MazeInput& input, const std::string& maze, std::vector<std::string>& words) {
    if (input.reading.from) words.push_back("--from=" + *input.reading.from);
    if (input.reading.to) words.push_back("--to=" + *input.reading.to);
    if (!input.reading.wall.empty()) words.push_back("--wall=" + input.reading.wall);
    if (input.grid) words.push_back("--grid=" + *input.grid);
    if (!maze.empty()) words.insert(words.end(), {"--", maze});
}

[[noreturn]] void become_desktop_game(const MazeInput& input, bool opens_lab, int day) {
    std::vector<std::string> words{program_folder() + "/ratrun-game"};
    if (opens_lab) words.emplace_back("--lab");
    if (day > 0) words.push_back("--daily=" + date_of(day));
    pass_on(input, input.name, words);
    std::vector<char*> argv(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); ++i) argv[i] = words[i].data();
    execv(argv[0], argv.data());
    fail("cannot start {}: {}", words[0], std::strerror(errno));
}

int show_solved(const MazeInput& input) {
    const std::string maze =
        input.name.empty() ? to_code({.width = 19, .height = 9, .seed = fresh_seed()}) : input.name;
    note(say("there is no display or terminal to play in, so here is {} solved", maze));
    std::vector<std::string> words{"solve"};
    pass_on(input, maze, words);
    return Options::run({{"solve", run_solve}}, words);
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
    if (daily && (opens_lab || !input.name.empty())) fail("--daily takes no MAZE and no --lab");
    const int day = !daily ? 0 : daily->empty() ? today() : day_named(*daily);
    if (has_display() && !in_terminal) become_desktop_game(input, opens_lab.has_value(), day);
    if (opens_lab) fail("the Lab needs a window; solve --trace writes its steps as text");
    std::optional<Stage> first;
    if (daily) first = puzzle_stage(Mode::daily, day, 0);
    const bool has_terminal =
        output_is_terminal() && !qEnvironmentVariableIsEmpty("TERM") && qgetenv("TERM") != "dumb";
    if (!has_terminal && !in_terminal) {
        if (!first) return show_solved(input);
        note(say("there is no display or terminal to play in, so here is the level file"));
        std::cout << level_text({*first->level, first->name, {}, first->par});
        return exit_done;
    }
    std::vector<Message> notes;
    if (!input.name.empty()) {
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
