#include "cli/output.hpp"

#include <iostream>

#include "cli/blocks.hpp"
#include "cli/console.hpp"
#include "files/disk.hpp"
#include "files/language.hpp"
#include "files/save_maze.hpp"

namespace ratrun::cli {
namespace {

bool to_file(const Arguments& arguments) {
    return !arguments.output.empty() && arguments.output != "-";
}

}  // namespace

void write_output(const Arguments& arguments, const std::function<void(std::ostream&)>& write) {
    if (to_file(arguments)) {
        write_text_file(qt(arguments.output), write);
    } else {
        write(std::cout);
        flush_output();
    }
}

MazeOutput::MazeOutput(const Arguments& arguments)
    : arguments_(arguments), format_(choose_format(arguments.format, qt(arguments.output))) {}

bool MazeOutput::is_piped() const {
    return !to_file(arguments_) && !output_is_terminal();
}

std::int64_t MazeOutput::write(const Maze& maze, const Route& route) {
    const bool drawn = arguments_.format.empty() && !to_file(arguments_) && output_is_terminal();
    std::vector<Message> notes;
    write_output(arguments_, [&](std::ostream& out) {
        if (!arguments_.title.empty()) out << printable(arguments_.title) << '\n';
        if (drawn) {
            draw_blocks(maze, route);
        } else {
            notes = write_maze(out, maze, {format_, route});
        }
    });
    note(notes);
    const int bytes_a_tile = format_ == "symbols"                         ? 3
                             : format_ == "text" || format_ == "movingai" ? 1
                                                                          : 2;
    return drawn ? 0 : std::int64_t{maze.grid.width() * bytes_a_tile + 1} * maze.grid.height();
}

}  // namespace ratrun::cli
