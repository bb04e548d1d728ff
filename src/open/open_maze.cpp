#include "open/open_maze.hpp"

#include <sstream>
#include <utility>

#include "formats/cell_walls.hpp"
#include "formats/code.hpp"
#include "formats/draft.hpp"
#include "formats/npy.hpp"
#include "formats/packed.hpp"
#include "game/campaign.hpp"
#include "game/prover.hpp"
#include "game/stages.hpp"
#include "generate/generators.hpp"
#include "maze/geometry.hpp"
#include "open/cell_json.hpp"
#include "open/graph_file.hpp"
#include "open/json_file.hpp"
#include "open/link.hpp"
#include "ratrun/generate.hpp"
#include "text/language.hpp"

namespace ratrun {
namespace {

OpenedMaze open_level(LevelFile file, const char* format, const ReadOptions& options) {
    if (!options.wall.empty() && std::string_view(format) == "level file")
        fail("a level file's symbols are fixed, so --wall does not apply");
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
    if (!is_square(recipe)) {
        OpenedMaze opened = OpenedMaze::of_cells(generate_cells(recipe), "code", options);
        if (options.from || options.to)
            recipe.ends = spell_ends(opened.cells->start, opened.cells->goal);
        opened.name = to_code(recipe);
        return opened;
    }
    Maze made = generate(recipe);
    const std::pair ends{made.start, made.goals};
    OpenedMaze opened{settle(std::move(made), "code", options), to_code(recipe)};
    opened.ends_moved = ends != std::pair{opened.maze.start, opened.maze.goals};
    return opened;
}

OpenedMaze open_content(const MazeSource::Content& content, const ReadOptions& options,
                        const Control& control) {
    if (const auto* image = std::get_if<Bitmap>(&content)) {
        auto [reading, picture] = open_picture(*image, options, {}, control);
        return {std::move(reading), {}, 0, std::move(picture)};
    }
    if (const auto* maze = std::get_if<Maze>(&content)) return {settle(*maze, "drawing", options)};
    const auto& text = std::get<std::string>(content);
    if (is_micromouse_file(text)) return {settle(read_micromouse_file(text), options)};
    if (is_maze_json(text)) return {read_maze_json(text, options)};
    if (auto cells = read_cell_json(text, options.wall))
        return {settle(std::move(*cells), options)};
    if (is_graph_text(text)) return OpenedMaze::of_cells(read_graph(text), "graph", options);
    if (is_level_text(text)) return open_level(read_level_text(text), "level file", options);
    OpenedMaze opened{is_npy(text) ? read_maze(npy_as_text(text), options)
                                   : read_maze(text, options)};
    if (is_terrain_text(text)) opened.costs = read_costs(text, options).costs;
    return opened;
}

}  // namespace

OpenedMaze OpenedMaze::of_cells(CellMaze made, std::string format, const ReadOptions& options) {
    made.start = options.from.value_or(made.start);
    made.goal = options.to.value_or(made.goal);
    check_cell_ends(made);
    const bool has_tiles = made.grid().kind == GridKind::square;
    OpenedMaze opened{{has_tiles ? tiles_of(made) : frame_of(made), std::move(format)}};
    if (has_tiles) opened.maze.unit = Unit::cell;
    if (!has_tiles) opened.cells = std::make_shared<const CellMaze>(std::move(made));
    return opened;
}

void OpenedMaze::need_tiles() const {
    if (cells)
        fail("this needs a square grid, and the maze has a {} one", name_of(cells->grid().kind));
}

Point OpenedMaze::size() const {
    return cells ? Point{cells->grid().width, cells->grid().height} : shown_size(maze);
}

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
    return {.name = label(),
            .level = std::make_shared<const Level>(level()),
            .tip = extras.tip,
            .cells = cells};
}

Stage OpenedMaze::stage(const Control& control) const {
    if (cells) {
        const std::optional<Route> route = solve_cells(*cells, {.control = control});
        return {.name = name,
                .level = std::make_shared<const Level>(level()),
                .par = route ? static_cast<int>(route->steps()) : -1,
                .cells = cells};
    }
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

std::optional<Point> MazeSource::tiles_ahead() const {
    const auto* code = std::get_if<Code>(&content);
    const auto recipe = code != nullptr && !load ? recipe_named(code->text) : std::nullopt;
    return recipe && is_square(*recipe)
               ? std::optional(tile_of_cell({recipe->width, recipe->height}))
               : std::nullopt;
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
    if (const auto* code = std::get_if<MazeSource::Code>(&source.content);
        code != nullptr && !source.load)
        return open_code(code->text, options, control);
    OpenedMaze opened = naming(source.name, [&] {
        return source.load ? open_content(source.load(), options, control)
                           : open_content(source.content, options, control);
    });
    opened.name = source.name.substr(source.name.rfind('/') + 1);
    return opened;
}

std::optional<Route> best_route(const OpenedMaze& opened, const SolveOptions& options) {
    if (opened.cells) return solve_cells(*opened.cells, options);
    if (opened.is_traced()) {
        const Route& route = opened.picture->tracing->route;
        return route.points.empty() ? std::nullopt : std::optional(route);
    }
    if (!opened.rules_left_out()) return solve(opened.maze, options);
    const Level level = opened.level();
    const auto moves = best_moves(level, first_state(level), options.control);
    return moves ? std::optional(route_of(level.maze.start, *moves)) : std::nullopt;
}

bool name_is_code(const std::string& name) {
    try {
        return campaign_number(name) > 0 || recipe_named(name);
    } catch (const Error&) {
        return false;
    }
}

std::string code_or_text(const std::string& name, const Maze& maze) {
    if (name_is_code(name)) return name;
    std::ostringstream text;
    write_maze(text, maze);
    return text.str();
}

std::string code_or_text(const std::string& name, const CellMaze& maze) {
    if (name_is_code(name)) return name;
    std::ostringstream text;
    write_graph(text, maze);
    return text.str();
}

}  // namespace ratrun
