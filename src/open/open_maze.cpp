#include "open/open_maze.hpp"

#include <sstream>
#include <utility>

#include "formats/binary/npy.hpp"
#include "formats/cell_walls.hpp"
#include "formats/codes/code.hpp"
#include "formats/codes/packed.hpp"
#include "formats/draft.hpp"
#include "game/campaign.hpp"
#include "game/prover.hpp"
#include "game/stages.hpp"
#include "generate/generators.hpp"
#include "maze/geometry.hpp"
#include "open/cell_json.hpp"
#include "open/file_kind.hpp"
#include "open/graph_file.hpp"
#include "open/json_file.hpp"
#include "open/link.hpp"
#include "ratrun/generate.hpp"
#include "text/language.hpp"

namespace ratrun {
namespace {

AnyReading settle_any(AnyMaze maze, const char* format, const ReadOptions& options) {
    if (!maze.cells) return settle(static_cast<Maze&&>(maze), format, options);
    maze.start = options.from.value_or(maze.start);
    maze.goals = {options.to.value_or(maze.goals.at(0))};
    check_cell_ends(maze.as_cells());
    if (maze.lattice().kind == GridKind::square) {
        maze = tiles_of(maze.as_cells());
        maze.unit = Unit::cell;
    }
    AnyReading reading(std::move(maze));
    reading.format = format;
    return reading;
}

OpenedMaze open_level(LevelFile file, const char* format, const ReadOptions& options) {
    if (!options.wall.empty() && std::string_view(format) == "level file")
        fail("this file says which tiles are walls, so no other symbol can be named");
    // A stage whose name is a code is taken to be that code's maze.
    if (name_is_code(file.title)) file.title = "“" + file.title + "”";
    OpenedMaze opened{settle(file.level.maze, format, options),
                      file.title.empty() ? phrase("Shared level") : file.title};
    opened.ends_moved = opened.maze != std::exchange(file.level.maze, {});
    if (opened.ends_moved) file = {std::move(file.level), file.title};
    opened.extras = std::move(file);
    check_level(opened.level());
    return opened;
}

OpenedMaze open_code(const std::string& given, const ReadOptions& options, const Control& control) {
    const std::string code = Link::is_address(given) ? Link::parse(given).place : given;
    if (is_packed(code, "maze"))
        return {settle(unpack_maze(code), "packed", options), phrase("Shared maze")};
    if (is_level_code(code)) return open_level(unpack_level(code), "packed", options);
    if (const int number = campaign_number(code)) {
        OpenedMaze opened = open_level({campaign()[number - 1].level}, "level", options);
        opened.name = "level:" + spell(number);
        opened.campaign_level = number;
        return opened;
    }
    GenerateOptions recipe = parse_code(code);
    recipe.control = control;
    AnyMaze made = generate_any(recipe);
    const std::pair ends{made.start, made.goals};
    OpenedMaze opened{settle_any(std::move(made), "code", options), to_code(recipe)};
    opened.ends_moved = ends != std::pair{opened.maze.start, opened.maze.goals};
    if (opened.maze.cells && std::exchange(opened.ends_moved, false)) {
        recipe.ends = spell_ends(opened.maze.start, opened.maze.goals[0]);
        opened.name = to_code(recipe);
    }
    return opened;
}

/// Each kind of file that is not a plain grid or drawing is tried here.
OpenedMaze open_text(const std::string& text, bool has_costs, const ReadOptions& options) {
    if (is_micromouse_file(text)) return {settle(read_micromouse_file(text), options)};
    if (is_npy(text)) return open_text(npy_as_text(text), has_costs, options);
    check_decoded(text);
    if (is_graph_text(text)) {
        auto [cells, costs] = read_graph(text);
        OpenedMaze opened{settle_any(std::move(cells), "graph", options)};
        if (opened.maze.cells) opened.costs = std::move(costs);
        return opened;
    }
    if (has_costs || is_terrain_text(text)) {
        auto [reading, costs] = read_costs(text, options);
        OpenedMaze opened{std::move(reading)};
        opened.costs = std::move(costs);
        return opened;
    }
    if (is_maze_json(text)) return {read_maze_json(text, options)};
    if (auto cells = read_cell_json(text, options.wall))
        return {settle(std::move(*cells), options)};
    if (is_level_text(text)) return open_level(read_level_text(text), "level file", options);
    return {read_maze(text, options)};
}

OpenedMaze open_content(const MazeSource::Content& content, const MazeSource& source,
                        const ReadOptions& options, const Control& control) {
    if (const auto* code = std::get_if<MazeSource::Code>(&content))
        return open_code(code->text, options, control);
    if (const auto* maze = std::get_if<AnyMaze>(&content))
        return {settle_any(*maze, "drawing", options)};
    if (const auto* text = std::get_if<std::string>(&content))
        return open_text(*text, source.has_costs, options);
    auto [reading, picture] = open_picture(std::get<Bitmap>(content), options,
                                           {.counts_pixels = source.counts_pixels}, control);
    return {std::move(reading), {}, 0, std::move(picture)};
}

}  // namespace

Level OpenedMaze::level() const {
    Level level = extras.level;
    level.maze = maze;
    return level;
}

std::string OpenedMaze::label() const {
    if (!extras.title.empty()) return extras.title;
    return ends_moved ? spell(maze.start) + " → " + spell(maze.goals[0]) + " " + name : name;
}

Stage OpenedMaze::unproved_stage() const {
    return {.name = label(), .level = std::make_shared<const Level>(level()), .tip = extras.tip};
}

Stage OpenedMaze::stage(const Control& control) const {
    if (campaign_level > 0 && !ends_moved) return campaign_stage(campaign_level);
    Stage made = custom_stage(level(), label(), control);
    made.tip = extras.tip;
    made.replay = extras.replay;
    return made;
}

std::optional<Message> OpenedMaze::par_mismatch(int par) const {
    if (extras.stated_par.value_or(par) == par) return std::nullopt;
    return par < 0 ? say("the file says par {}, but the level cannot be won", *extras.stated_par)
                   : say("the file says par {}, but it is {}", *extras.stated_par, par);
}

std::optional<Message> OpenedMaze::rules_left_out() const {
    if (!extras.level.has_moving_parts() && (!extras.level.gather_all || maze.goals.size() < 2))
        return std::nullopt;
    return say(
        "only the walls and ends of {} are used here: no cat moves, boxes and gates are floor, and any one goal will do",
        name);
}

MazeSource MazeSource::pasted(std::string text) {
    return looks_like_code(text) || Link::is_address(text)
               ? of_code(std::move(text))
               : MazeSource{phrase("Pasted maze"), std::move(text)};
}

MazeSource MazeSource::pasted(Bitmap picture) {
    return {phrase("Pasted maze"), std::move(picture)};
}

std::optional<CellGrid> MazeSource::grid_ahead() const {
    const auto* code = std::get_if<Code>(&content);
    const auto recipe = code != nullptr && !load ? recipe_named(code->text) : std::nullopt;
    return recipe ? std::optional(grid_of(*recipe)) : std::nullopt;
}

OpenedMaze open_source(const MazeSource& source, const ReadOptions& options,
                       const Control& control) {
    OpenedMaze opened = open_to_solve(source, options, control);
    if (opened.is_traced())
        fail("{}: this picture has no square lattice, so it can only be solved", source.name);
    return opened;
}

OpenedMaze open_to_solve(const MazeSource& source, const ReadOptions& options,
                         const Control& control) {
    const auto open = [&] {
        OpenedMaze opened = source.load ? open_content(source.load(), source, options, control)
                                        : open_content(source.content, source, options, control);
        if (source.counts_pixels && !opened.picture) fail("only a picture has pixels");
        if (source.has_costs && !opened.costs)
            fail("costs need a table of numbers, not a code or a picture");
        if (source.grid != opened.maze.lattice().kind && source.grid != GridKind::square)
            opened.maze = AnyMaze::on_grid(opened.maze.tiles(), source.grid);
        return opened;
    };
    if (!source.load && std::holds_alternative<MazeSource::Code>(source.content)) return open();
    OpenedMaze opened = naming(source.name, open);
    opened.name = source.name.substr(source.name.rfind('/') + 1);
    return opened;
}

std::optional<Route> best_route(const OpenedMaze& opened, const SolveOptions& options) {
    if (opened.is_traced()) {
        const Tracing& tracing = *opened.picture->tracing;
        return tracing.has_way() ? std::optional(tracing.route()) : std::nullopt;
    }
    if (!opened.rules_left_out()) return solve(opened.maze, options);
    const Level level = opened.level();
    const auto moves = best_moves(level, first_state(level), options.control);
    return moves ? std::optional(route_of(level.maze, level.maze.start, *moves)) : std::nullopt;
}

bool name_is_code(const std::string& name) {
    try {
        return campaign_number(name) > 0 || recipe_named(name);
    } catch (const Error&) {
        return false;
    }
}

std::string code_or_text(const std::string& name, const AnyMaze& maze, const Terrain& terrain) {
    if (name_is_code(name) && terrain.is_flat()) return name;
    if (!maze.cells && !terrain.is_flat()) return terrain_text(maze, terrain);
    std::ostringstream text;
    const std::optional<Costs> costs =
        terrain.is_flat() ? std::nullopt : std::optional(terrain.costs(maze.grid));
    maze.cells ? write_graph(text, maze.as_cells(), {}, {}, costs) : (void)write_maze(text, maze);
    return text.str();
}

}  // namespace ratrun
