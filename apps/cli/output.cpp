#include "cli/output.hpp"

#include <filesystem>
#include <iostream>
#include <sstream>
#include <utility>

#include "cli/blocks.hpp"
#include "cli/console.hpp"
#include "cli/input.hpp"
#include "formats/code.hpp"
#include "formats/file_format.hpp"
#include "game/stages.hpp"
#include "generate/generators.hpp"
#include "maze/geometry.hpp"
#include "maze/limits.hpp"
#include "maze/words.hpp"
#include "open/graph_file.hpp"
#include "open/maze_file.hpp"
#include "qt/disk.hpp"
#include "qt/documents.hpp"
#include "qt/graphics.hpp"
#include "text/language.hpp"
#include "text/letters.hpp"
#include "views/picture_overlay.hpp"

namespace ratrun::cli {
namespace {

bool to_file(const Arguments& arguments) {
    return !arguments.output.empty() && arguments.output != "-";
}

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

/// With --json, the file gets the answer, unless it is for a picture.
std::string format_of(const Arguments& arguments) {
    std::vector<std::string> offered = maze_format_names();
    if (arguments.json) offered.insert(offered.begin(), {"json", "jsonl"});
    return format_to_write(arguments.output, offered, arguments.format);
}

std::string level_file_of(const OpenedMaze& opened, const std::string& title) {
    LevelFile file{opened.level(), title.empty() ? opened.extras.title : title, opened.extras.tip};
    if (opened.maze.goals.empty())
        fail("a level needs a start and a goal; give them with --from and --to");
    if (file.title.size() > most_title_bytes)
        fail("a level's title may be up to {} bytes long", most_title_bytes);
    if (!std::exchange(file.level.gather_all, true) && opened.maze.goals.size() > 1)
        note(say("in a level file every goal must be collected, not just any one"));
    LongJob job(say("Searching"));
    if (const int par = custom_stage(file.level, {}, job.control()).par; par >= 0)
        file.stated_par = par;
    return level_text(file);
}

int pixels(const char* option, const std::optional<std::string>& value) {
    constexpr std::uint64_t most = 2000;
    return value ? static_cast<int>(positive_number(option, *value, most)) : 0;
}

}  // namespace

void write_output(const Arguments& arguments, const std::function<void(std::ostream&)>& write) {
    if (to_file(arguments)) {
        flush_output();
        check_not_input(arguments.output);
        write_file(arguments.output, write);
    } else {
        write(std::cout);
        flush_output();
    }
}

void write_document(const Arguments& arguments, const Document& document, const std::string& format,
                    const Control& control) {
    note(missing_letters(qt_graphics(), document.title));
    // Made in memory first, so that no failure or Ctrl-C finds a file half written.
    const std::string bytes = encode_document(document, format, control);
    write_output(arguments, [&](std::ostream& out) { out << bytes; });
}

void check_output(const Arguments& arguments, const std::string& format) {
    format_to_write(arguments.output, std::vector{format}, format);
    if (to_file(arguments)) check_writable(arguments.output);
}

MazeOutput::MazeOutput(const Arguments& arguments)
    : arguments_(arguments),
      options_{.format = format_of(arguments),
               .style = lower_case(arguments.style),
               .cell = pixels("--cell", arguments.cell),
               .wall_width = pixels("--wall-width", arguments.wall_width),
               .title = arguments.title} {
    if (!options_.style.empty() && options_.style != "lines" && options_.style != "blocks")
        options_.theme = load_theme(arguments.style);
    set_colour(options_.look.wall, arguments.wall_colour);
    set_colour(options_.look.floor, arguments.floor_colour);
    set_colour(options_.look.route, arguments.route_colour);
    if (is_picture_format(options_.format) && options_.format != "svg" && !to_file(arguments) &&
        output_is_terminal()) {
        fail("a picture cannot be shown on a terminal; write it to a file with -o");
    }
    if (options_.format == "npy" && !to_file(arguments) && output_is_terminal())
        fail("this format cannot be shown on a terminal; write it to a file with -o");
    if (to_file(arguments)) check_writable(arguments.output);
    if (const auto recipe = recipe_named(arguments.maze)) check_size(grid_of(*recipe));
}

void MazeOutput::check_size(const CellGrid& grid) const {
    if (!is_picture_format(options_.format)) return;
    grid.kind == GridKind::square
        ? check_picture_of_cells(tile_of_cell({grid.width, grid.height}), options_)
        : check_picture_of_grid(grid, options_);
}

void MazeOutput::write_as_graph(const OpenedMaze& opened, Route route) {
    const bool was_asked_for = options_.format == "graph" || options_.format == "json";
    if (!was_asked_for && (!arguments_.format.empty() || options_.format != "text"))
        fail("a {} grid can be written as a graph or a picture, but not as {}",
             name_of(opened.cells->grid().kind), options_.format);
    if (!was_asked_for && !to_file(arguments_) && output_is_terminal())
        return note(say("a terminal can show only a square grid; add -o maze.png for a picture"));
    if (opened.maze.goals.empty())
        fail("a graph needs a start and a goal; give them with --from and --to");
    note(opened.rules_left_out());
    if (opened.maze.goals.size() > 1) note(say("a graph holds only one goal"));
    std::optional<CellMaze> converted;
    if (!opened.cells) converted = cells_of(opened.maze);
    if (converted && converted->grid().width < opened.maze.grid.width()) {
        std::erase_if(route.points, std::not_fn(is_cell));
        for (Point& place : route.points) place = cell_of_tile(place);
    }
    if (converted && !route.points.empty()) converted->goal = route.points.back();
    LongJob job(say("Writing"));
    write_output(arguments_, [&](std::ostream& out) {
        write_graph(out, converted ? *converted : *opened.cells, route, job.control());
    });
    std::error_code no_size;
    if (to_file(arguments_) &&
        std::filesystem::file_size(arguments_.output, no_size) > limits::file_bytes && !no_size)
        note(say("Ratrun reads files of up to {} MiB, so keep this maze's code too",
                 limits::file_bytes >> 20));
}

bool MazeOutput::is_piped() const {
    return !to_file(arguments_) && !output_is_terminal();
}

bool MazeOutput::is_picture_file() const {
    return to_file(arguments_) && is_picture_format(options_.format);
}

void MazeOutput::draw(const OpenedMaze& opened, const Route& route) {
    const bool restyled = !options_.style.empty() || options_.cell > 0 || options_.wall_width > 0 ||
                          !options_.title.empty() || !arguments_.wall_colour.empty() ||
                          !arguments_.floor_colour.empty();
    if (opened.is_traced() && restyled)
        fail("a picture with no square lattice keeps its own look; only --route-colour applies");
    const bool over = opened.is_traced() || (opened.picture && !route.points.empty() && !restyled &&
                                             options_.format != "svg" && options_.format != "pdf");
    write_document(arguments_,
                   opened.cells ? picture_of(opened.cells, route, options_)
                   : over ? picture_over(*opened.picture, opened.maze, route, options_.look.route)
                          : picture_of(opened.level(), route, options_),
                   options_.format);
}

std::int64_t MazeOutput::write(const OpenedMaze& opened, const Route& route) {
    const std::string& format = options_.format;
    if (is_picture_format(format)) {
        draw(opened, route);
        return 0;
    }
    if (opened.is_traced()) {
        if (to_file(arguments_) || !arguments_.format.empty())
            fail(
                "a picture with no square lattice can be written only as a picture, or with --json");
        note(say("to see the route, add -o solved.png"));
        return 0;
    }
    if (format == "graph" || opened.cells) {
        write_as_graph(opened, route);
        return 0;
    }
    if (format == "level") {
        write_output(arguments_, [text = level_file_of(opened, arguments_.title)](
                                     std::ostream& out) { out << text; });
        return 0;
    }
    const Maze& maze = opened.maze;
    const bool drawn = arguments_.format.empty() && !to_file(arguments_) && output_is_terminal();
    std::string title = printable(arguments_.title);
    const bool is_data = format == "json" || format == "npy";
    if (is_data && !std::exchange(title, {}).empty()) note(say("this format holds no title"));
    if (!title.empty() && !drawn && !reads_back_as_title(title, format)) {
        note(say("the title is left out, because it would be read back as part of the maze"));
        title.clear();
    }
    if (route.points.empty() && !drawn) note(opened.rules_left_out());
    std::vector<Message> notes;
    {
        // Stopping cleanly is what removes the unfinished file.
        std::optional<LongJob> job;
        if (to_file(arguments_)) job.emplace(say("Writing"));
        write_output(arguments_, [&](std::ostream& out) {
            if (!title.empty()) out << title << '\n';
            if (drawn) {
                draw_blocks(maze, route);
            } else {
                notes =
                    write_maze_file(out, maze, {format, route, job ? job->control() : Control{}});
            }
        });
    }
    note(notes);
    const double bytes_a_tile = format == "symbols"                                         ? 3
                                : format == "digits" || format == "csv" || format == "json" ? 2
                                : format == "walls"                                         ? 1.5
                                                                                            : 1;
    return drawn ? 0 : std::llround(maze.grid.width() * bytes_a_tile + 1) * maze.grid.height();
}

}  // namespace ratrun::cli
