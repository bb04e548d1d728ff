#include "open/open_maze.hpp"

#include <sstream>

#include "formats/code.hpp"
#include "formats/draft.hpp"
#include "formats/npy.hpp"
#include "formats/packed.hpp"
#include "game/campaign.hpp"
#include "game/prover.hpp"
#include "game/stages.hpp"
#include "open/link.hpp"
#include "ratrun/generate.hpp"
#include "text/language.hpp"

namespace ratrun {
namespace {

OpenedMaze open_code(const std::string& given, const ReadOptions& options, const Control& control) {
    const std::string code = Link::is_address(given) ? Link::parse(given).place : given;
    if (is_packed(code, "maze"))
        return {settle(unpack_maze(code), "packed", options), phrase("Shared maze")};
    if (const int number = campaign_number(code)) {
        return {settle(campaign()[number - 1].level.maze, "level", options),
                "level:" + spell(number), number};
    }
    GenerateOptions recipe = parse_code(code);
    recipe.control = control;
    return {settle(generate(recipe), "code", options), to_code(recipe)};
}

OpenedMaze open_content(const MazeSource::Content& content, const ReadOptions& options) {
    if (const auto* image = std::get_if<Bitmap>(&content)) {
        auto [reading, picture] = open_picture(*image, options);
        return {std::move(reading), {}, 0, std::move(picture)};
    }
    if (const auto* maze = std::get_if<Maze>(&content)) return {settle(*maze, "drawing", options)};
    const auto& text = std::get<std::string>(content);
    return {is_npy(text) ? read_maze(npy_as_text(text), options) : read_maze(text, options)};
}

bool has_corner_ends(const Maze& maze) {
    return maze.start == Point{1, 1} &&
           maze.goals[0] == Point{maze.grid.width() - 2, maze.grid.height() - 2};
}

}  // namespace

Level OpenedMaze::level() const {
    Level level = campaign_level > 0 ? campaign()[campaign_level - 1].level : Level{};
    level.maze = maze;
    return level;
}

std::string OpenedMaze::label() const {
    const bool moved_ends = campaign_level > 0 ? maze != campaign()[campaign_level - 1].level.maze
                                               : format == "code" && !has_corner_ends(maze);
    return moved_ends ? spell(maze.start) + " → " + spell(maze.goals[0]) + " " + name : name;
}

Stage OpenedMaze::stage(const Control& control) const {
    return campaign_level > 0 && label() == name ? campaign_stage(campaign_level)
                                                 : custom_stage(level(), label(), control);
}

std::optional<Message> OpenedMaze::rules_left_out() const {
    if (campaign_level == 0 || !level().is_puzzle()) return std::nullopt;
    return say(
        "only the walls and ends of {} are used here: no cat moves, and any one goal will do",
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
    return recipe ? std::optional(tile_of_cell({recipe->width, recipe->height})) : std::nullopt;
}

OpenedMaze open_source(const MazeSource& source, const ReadOptions& options,
                       const Control& control) {
    if (const auto* code = std::get_if<MazeSource::Code>(&source.content);
        code != nullptr && !source.load)
        return open_code(code->text, options, control);
    OpenedMaze opened = naming(source.name, [&] {
        return source.load ? open_content(source.load(), options)
                           : open_content(source.content, options);
    });
    opened.name = source.name.substr(source.name.rfind('/') + 1);
    return opened;
}

std::optional<Route> best_route(const OpenedMaze& opened, const SolveOptions& options) {
    if (!opened.rules_left_out()) return solve(opened.maze, options);
    const Level level = opened.level();
    const auto moves = best_moves(level, first_state(level), options.control);
    return moves ? std::optional(route_of(level.maze.start, *moves)) : std::nullopt;
}

std::string code_or_text(const std::string& name, const Maze& maze) {
    if (looks_like_code(name)) return name;
    std::ostringstream text;
    write_maze(text, maze);
    return text.str();
}

}  // namespace ratrun
