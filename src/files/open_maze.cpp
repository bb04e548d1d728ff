#include "files/open_maze.hpp"

#include <filesystem>

#include "files/disk.hpp"
#include "files/language.hpp"
#include "formats/code.hpp"
#include "formats/draft.hpp"
#include "formats/npy.hpp"
#include "game/campaign.hpp"
#include "game/prover.hpp"
#include "game/stages.hpp"
#include "ratrun/generate.hpp"

namespace ratrun {
namespace {

OpenedMaze open_code(const std::string& code, const ReadOptions& options, const Control& control) {
    if (const int number = campaign_number(code)) {
        return {settle(campaign()[number - 1].level.maze, "level", options),
                "level:" + spell(number), number};
    }
    GenerateOptions recipe = parse_code(code);
    recipe.control = control;
    return {settle(generate(recipe), "code", options), to_code(recipe)};
}

bool is_code(const std::string& name) {
    std::error_code ignored;
    return looks_like_code(name) && !std::filesystem::exists(name, ignored);
}

OpenedMaze open_bytes(std::string bytes, const ReadOptions& options) {
    if (is_picture(bytes)) {
        auto [reading, picture] = open_picture(decode_picture(bytes), options);
        return {std::move(reading), {}, 0, std::move(picture)};
    }
    return {read_maze(is_npy(bytes) ? npy_as_text(bytes) : decode_text(std::move(bytes)), options)};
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

OpenedMaze open_maze(const std::string& name, const ReadOptions& options, const Control& control) {
    if (is_code(name)) return open_code(name, options, control);
    const std::string source = name == "-" ? translated(say("standard input")) : name;
    OpenedMaze opened = naming(source, [&] { return open_bytes(read_file(name), options); });
    opened.name = source.substr(source.rfind('/') + 1);
    return opened;
}

std::optional<Point> tiles_ahead(const std::string& name) {
    const auto recipe = is_code(name) ? recipe_named(name) : std::nullopt;
    return recipe ? std::optional(tile_of_cell({recipe->width, recipe->height})) : std::nullopt;
}

std::optional<Route> best_route(const OpenedMaze& opened, const SolveOptions& options) {
    if (!opened.rules_left_out()) return solve(opened.maze, options);
    const Level level = opened.level();
    const auto moves = best_moves(level, first_state(level), options.control);
    return moves ? std::optional(route_of(level.maze.start, *moves)) : std::nullopt;
}

OpenedMaze open_pasted(const QImage& image, const ReadOptions& options) {
    return {open_picture(image, options).first, translated(say("Pasted maze"))};
}

OpenedMaze open_pasted(const QString& text, const ReadOptions& options, const Control& control) {
    const std::string content = text.toStdString();
    if (looks_like_code(content)) return open_code(content, options, control);
    return {read_maze(content, options), translated(say("Pasted maze"))};
}

}  // namespace ratrun
