#include "cli/commands.hpp"
#include "flows/files.hpp"
#include "judge/checking.hpp"
#include "open/drawn_route.hpp"

namespace ratrun::cli {
namespace {

std::string_view text_in(const MazeSource::Content& content) {
    const auto* text = std::get_if<std::string>(&content);
    return text != nullptr ? *text : std::string_view();
}

/// As far as it can be drawn, with a note on where it goes wrong.
Route route_from(const std::string& path, const OpenedMaze& opened, bool rows_first) {
    const Maze& maze = opened.maze.tiles();
    if (maze.goals.empty()) fail("a route needs a maze with a start and a goal");
    const judge::Rules rules{.rows_first = rows_first,
                             .format = maze.unit == Unit::cell ? "walls" : ""};
    const std::vector<Point> places = naming(path, [&] {
        return judge::pairs_in(route_field_of(text_in(load_content(file_source(path)))));
    });
    if (places.empty()) fail("{} has no pairs of numbers in it", path);
    std::vector<Point> tiles = judge::tiles_of(rules, maze, places);
    if (tiles[0] != maze.start) tiles.insert(tiles.begin(), maze.start);
    const auto is_diagonal = [](Point a, Point b) {
        return std::abs(a.x - b.x) == 1 && std::abs(a.y - b.y) == 1;
    };
    judge::Rules walked = rules;
    if (maze.unit == Unit::tile && std::ranges::adjacent_find(tiles, is_diagonal) != tiles.end())
        walked.moves = 8;
    if (const std::optional<judge::Fault> fault = judge::fault_in_route(walked, {maze}, tiles))
        note(fault->what);
    tiles.erase(std::ranges::find_if(tiles, [&](Point tile) { return maze.grid.is_wall(tile); }),
                tiles.end());
    return {std::move(tiles)};
}

}  // namespace

int run_show(Options& options) {
    MazeInput input(options);
    const std::string& title = options.text("--title", "TEXT", say("A heading above the maze"));
    const std::string& route = options.text(
        "--route", "FILE",
        say("Draw the route in this file, which is pairs of numbers in any punctuation"));
    input.reading.places = &places_option(options);
    const OutputFlags flags(options);
    options.parse();
    MazeOutput output(flags, title);
    output.check_size(input.source().grid_ahead());
    // Standard input can be read only once.
    if (input.source().load) input.content = naming(input.source().name, input.source().load);
    const OpenedMaze opened = input.open(false);
    output.write(opened, route.empty() ? drawn_route(opened.maze,
                                                     input.content ? text_in(*input.content) : "")
                                       : route_from(route, opened, input.reading.has_rows_first()));
    return exit_done;
}

}  // namespace ratrun::cli
