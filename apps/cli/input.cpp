#include "cli/input.hpp"

#include <filesystem>

#include "cli/console.hpp"
#include "design/line_art.hpp"
#include "formats/codes/code.hpp"
#include "generate/generators.hpp"
#include "judge/task.hpp"
#include "maze/limits.hpp"
#include "maze/words.hpp"
#include "qt/graphics.hpp"

namespace ratrun::cli {
namespace {

OpenedMaze open_with(decltype(open_source)* open, const MazeInput& input, bool need_ends) {
    const ReadOptions options = input.reading.get(need_ends);
    // Only a code takes long to open; a read that waits on a pipe must leave Ctrl-C alone.
    std::optional<LongJob> job;
    if (looks_like_code(input.name)) job.emplace(say("Generating"));
    OpenedMaze opened = open(input.source(), options, job ? job->control() : Control{});
    job.reset();
    note(opened.notes);
    if (opened.costs && !input.source().has_costs)
        note(say("the costs in this file are left out")
                 .offering(input.weighted != nullptr ? std::vector<Choice>{{"costs"}}
                                                     : std::vector<Choice>{}));
    return opened;
}

}  // namespace

ReadOptions ReadFlags::get(bool need_ends) const {
    ReadOptions reading{.wall = wall, .need_ends = need_ends, .goal_may_be_wall = goal_may_be_wall};
    if (from) reading.from = in_order(parse_point(*from), has_rows_first());
    if (to) reading.to = in_order(parse_point(*to), has_rows_first());
    return reading;
}

bool ReadFlags::has_rows_first() const {
    return places != nullptr && judge::are_rows_first(places->value_or("x,y"));
}

MazeInput::MazeInput(Options& options, bool is_required)
    : name(options.text("MAZE", "", say("A file, - for standard input, or a code"), is_required)),
      grid(options.add("--grid", "NAME",
                       say("Take the tiles of a map as hexagons (hex) or triangles (triangle)"))),
      reading(options) {}

MazeSource MazeInput::source() const {
    MazeSource made = source_named(name);
    if (content) made = {made.name, *content};
    made.has_costs = weighted != nullptr && weighted->has_value();
    made.counts_pixels = counts_pixels;
    made.grid = grid_named(grid.value_or("square"));
    return made;
}

OpenedMaze MazeInput::open(bool need_ends) const {
    return open_with(open_source, *this, need_ends);
}

OpenedMaze MazeInput::open_solvable(bool need_ends) const {
    return open_with(open_to_solve, *this, need_ends);
}

OpenedMaze MazeInput::open_still() const {
    OpenedMaze opened = open();
    if (opened.extras.level.has_moving_parts())
        fail(
            "{} has moving cats, boxes or gates, so its routes cannot be listed or counted; solve gives its par",
            opened.name);
    note(opened.rules_left_out());
    return opened;
}

std::vector<Pupil> class_list_in(const std::string& path) {
    std::vector<Pupil> pupils = class_list_of(file_source(path));
    note(say("names: {}, from {} to {}", pupils.size(), excerpt(pupils[0].whole()),
             excerpt(pupils.back().whole())));
    return pupils;
}

int GroundFlags::moves() const {
    if (move_count && move_count != "4" && move_count != "8")
        fail("there are 4 or 8 moves, not {}", excerpt(*move_count));
    return move_count == "8" ? 8 : 4;
}

int GroundFlags::body() const {
    return static_cast<int>(positive_number("--body", body_side, 1, limits::body));
}

const Costs* GroundFlags::costs_in(const OpenedMaze& opened) const {
    if (body() > 1 && opened.maze.unit == Unit::cell)
        fail("only square tiles take a body, the nearest place or smoothing");
    if (moves() == 8 && opened.maze.unit == Unit::cell)
        fail("this maze is of cells between thin walls, which have no diagonals");
    return weighted ? &opened.costs.value() : nullptr;
}

RecipeFlags::RecipeFlags(Options& options, bool is_for_book) {
    const auto add = [&](const std::string& name, const char* value_name, const Message& help) {
        values[name] = &options.add("--" + name, value_name, help);
    };
    for (const RecipeOption& option : recipe_options()) {
        if (!is_for_book || option.is_in_books || option.name == std::string_view("seed"))
            add(option.name, option.value_name, option.help);
    }
    add("difficulty", "NAME",
        say("How hard it is with a pencil: easy, medium, hard, expert or, in a book, rising"));
    add("shape", "NAME", say("Grow the maze inside one of these: {}", listed(shape_names())));
    add("mask", "PICTURE", say("Grow the maze inside this silhouette"));
    add("mask-text", "TEXT", say("Grow the maze inside these letters"));
    add("puzzle", "NAME", say("Make a proved level with cats instead: easy, medium or hard"));
}

std::map<std::string, std::string> RecipeFlags::typed() const {
    std::map<std::string, std::string> given;
    for (const auto& [name, value] : values) {
        const bool is_outline = name == "shape" || name == "mask" || name == "mask-text";
        if (!*value || (is_outline && (*value)->empty())) continue;
        // Passing over --seed "$UNSET" would give a maze that cannot be made again.
        if (!is_outline && trim(**value).empty()) fail("{} needs a value", "--" + name);
        given[name] = **value;
    }
    // --mask may name a shape too, where no file has that name.
    if (const std::string mask = values.at("mask")->value_or("");
        std::ranges::count(shape_names(), lower_case(mask)) > 0 && !std::filesystem::exists(mask) &&
        given.emplace("shape", mask).second)
        given.erase("mask");
    return given;
}

std::optional<Silhouette> RecipeFlags::silhouette(const GenerateOptions& recipe) const {
    const auto given = typed();
    if (given.count("shape") + given.count("mask") + given.count("mask-text") > 1)
        fail("give either a picture or a text as the shape, not both");
    if (given.contains("shape")) return Silhouette::named(given.at("shape"));
    if (given.contains("mask")) return Silhouette::of_picture(file_source(given.at("mask")));
    if (given.contains("mask-text"))
        return Silhouette::of_name(
            given.at("mask-text"), qt_graphics(), grid_of(recipe).kind,
            given.contains("size") ? bounds(grid_of(recipe)).size() : Vec{120, 30});
    return std::nullopt;
}

}  // namespace ratrun::cli
