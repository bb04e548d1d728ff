#include "cli/output.hpp"

#include <cmath>
#include <filesystem>
#include <iostream>
#include <sstream>
#include <utility>

#include "cli/console.hpp"
#include "game/stages.hpp"
#include "maze/limits.hpp"
#include "maze/words.hpp"
#include "open/maze_file.hpp"
#include "qt/disk.hpp"
#include "qt/documents.hpp"
#include "qt/graphics.hpp"
#include "qt/sources.hpp"
#include "text/letters.hpp"
#include "views/picture_overlay.hpp"

namespace ratrun::cli {
namespace {

void set_colour(Colour& colour, const std::string& name) {
    if (name.empty()) return;
    std::optional<Colour> named = qt_graphics().colour_named(name);
    if (!named) named = qt_graphics().colour_named("#" + name);
    if (!named) fail("'{}' is not a colour; use a name such as navy, or #203080", excerpt(name));
    colour = *named;
}

/// Tried on a small maze, since only the reader knows what it takes for a title.
bool reads_back_as_title(const std::string& title, const std::string& format) {
    const Maze sample = generate({.width = 4, .height = 2});
    std::ostringstream text;
    write_maze(text << title << '\n', sample, {format});
    try {
        const Reading reading = read_maze(text.str());
        return format != "movingai" && reading.maze.grid == sample.grid && !reading.notes.empty();
    } catch (const Error&) {
        return false;
    }
}

double bytes_a_place(const AnyMaze& maze, const std::string& format) {
    if (maze.cells) return 30;
    if (format == "text" || format == "movingai") return 1;
    return format == "walls" ? 1.5 : format == "symbols" ? 3 : 2;
}

std::string level_file_of(const OpenedMaze& opened, const std::string& title) {
    (void)opened.maze.tiles();
    LevelFile file{opened.level(), title.empty() ? opened.extras.title : title, opened.extras.tip};
    if (opened.maze.goals.empty()) fail({{"ends"}}, "a level needs a start and a goal");
    if (file.title.size() > most_title_bytes)
        fail("a level's title may be up to {} bytes long", most_title_bytes);
    if (!std::exchange(file.level.gather_all, true) && opened.maze.goals.size() > 1)
        note(say("in a level file every goal must be collected, not just any one"));
    LongJob job(say("Searching"));
    if (const int par = custom_stage(file.level, {}, job.control()).par; par >= 0)
        file.stated_par = par;
    return level_text(file);
}

}  // namespace

bool Destination::is_terminal() const {
    return !is_file() && output_is_terminal();
}

void Destination::check(const std::string& format) const {
    format_to_write(path, std::vector{format}, format);
    if (is_file()) check_writable(path);
    if (is_terminal() && (format == "npy" || (is_picture_format(format) && format != "svg")))
        fail("this format cannot be shown on a terminal; write it to a file with -o");
}

void Destination::write(const std::function<void(std::ostream&)>& content) const {
    if (!is_file()) content(std::cout);
    flush_output();
    if (!is_file()) return;
    check_not_input(path);
    write_file(path, content);
}

void Destination::write(const Document& document, const std::string& format,
                        const Control& control) const {
    note(missing_letters(qt_graphics(), document.title));
    // Made in memory first, so that no failure or Ctrl-C finds a file half written.
    const std::string bytes = encode_document(document, format, control);
    write([&](std::ostream& out) { out << bytes; });
}

MazeOutput::MazeOutput(const OutputFlags& flags, std::string title,
                       std::vector<std::string> first_formats)
    : flags_(flags), destination_(flags.destination()) {
    constexpr std::uint64_t most_pixels = 2000;
    for (const std::string& name : maze_format_names()) {
        if (std::ranges::count(first_formats, name) == 0) first_formats.push_back(name);
    }
    options_ = {.format = format_to_write(destination_.path, first_formats, flags.format),
                .style = lower_case(flags.style),
                .cell = static_cast<int>(positive_number("--cell", flags.cell, 0, most_pixels)),
                .wall_width = static_cast<int>(
                    positive_number("--wall-width", flags.wall_width, 0, most_pixels)),
                .title = std::move(title),
                .has_gaps = flags.gaps.has_value()};
    if (!options_.style.empty() && options_.style != "lines" && options_.style != "blocks")
        options_.theme = load_theme(flags.style);
    set_colour(options_.look.wall, flags.wall_colour);
    set_colour(options_.look.floor, flags.floor_colour);
    set_colour(options_.look.route, flags.route_colour);
    destination_.is_file() ? check_writable(destination_.path)
                           : destination_.check(options_.format);
}

void MazeOutput::check_size(const std::optional<CellGrid>& grid) const {
    if (grid && is_picture_format(options_.format)) check_picture_of(*grid, options_);
}

bool MazeOutput::is_picture_file() const {
    return destination_.is_file() && is_picture_format(options_.format);
}

void MazeOutput::draw(const OpenedMaze& opened, const Route& route) {
    const bool restyled = flags_.cell || flags_.gaps || flags_.wall_width ||
                          !flags_.style.empty() || !flags_.wall_colour.empty() ||
                          !flags_.floor_colour.empty() || !options_.title.empty();
    if (opened.is_traced() && restyled)
        fail("a picture with no square lattice keeps its own look; only --route-colour applies");
    const bool over =
        opened.is_traced() || (opened.picture && !opened.maze.cells && !route.points.empty() &&
                               !restyled && options_.format != "svg" && options_.format != "pdf");
    destination_.write(over ? picture_over(*opened.picture, opened.maze, route, options_.look.route)
                            : picture_of(opened.level(), route, options_),
                       options_.format);
}

std::int64_t MazeOutput::write(const OpenedMaze& opened, const Route& route) {
    const std::string& format = options_.format;
    const bool is_left_open = flags_.format.empty() && format == "text";
    if (is_picture_format(format)) {
        draw(opened, route);
    } else if (opened.is_traced()) {
        if (destination_.is_file() || !flags_.format.empty())
            fail(
                "a picture with no square lattice can be written only as a picture, or with --json");
        note(say("to see the route, add -o solved.png"));
    } else if (opened.maze.cells && is_left_open && destination_.is_terminal()) {
        note(say("a terminal can show only a square grid; add -o maze.png for a picture"));
    } else if (format == "level") {
        destination_.write(
            [text = level_file_of(opened, options_.title)](std::ostream& out) { out << text; });
    } else {
        return write_text(opened, route, opened.maze.cells && is_left_open ? "graph" : format);
    }
    return 0;
}

std::int64_t MazeOutput::write_text(const OpenedMaze& opened, const Route& route,
                                    const std::string& format) {
    const bool is_drawn = flags_.format.empty() && destination_.is_terminal() && !opened.maze.cells;
    std::string title = printable(options_.title);
    const bool is_data =
        format == "json" || format == "npy" || format == "graph" || opened.maze.cells;
    if (is_data && !std::exchange(title, {}).empty()) note(say("this format holds no title"));
    if (!title.empty() && !is_drawn && !reads_back_as_title(title, format)) {
        note(say("the title is left out, because it would be read back as part of the maze"));
        title.clear();
    }
    if (route.points.empty() && !is_drawn) note(opened.rules_left_out());
    std::vector<Message> notes;
    {
        // Stopping cleanly is what removes the unfinished file.
        std::optional<LongJob> job;
        if (destination_.is_file()) job.emplace(say("Writing"));
        destination_.write([&](std::ostream& out) {
            if (!title.empty()) out << title << '\n';
            if (is_drawn) return draw_blocks(opened.maze, route);
            notes = write_maze_file(
                out, opened.maze, {format, route, job ? job->control() : Control{}}, opened.costs);
        });
    }
    note(notes);
    std::error_code no_size;
    const std::uintmax_t bytes = std::filesystem::file_size(destination_.path, no_size);
    if (destination_.is_file() && !no_size) return static_cast<std::int64_t>(bytes);
    // What went down a pipe can only be estimated.
    return is_drawn ? 0
                    : std::llround(bytes_a_place(opened.maze, format) *
                                   static_cast<double>(area(opened.maze.grid)));
}

}  // namespace ratrun::cli
