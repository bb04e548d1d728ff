#include "cli/input.hpp"

#include <filesystem>

#include "book/shapes.hpp"
#include "cli/console.hpp"
#include "formats/code.hpp"
#include "formats/npy.hpp"
#include "generate/generators.hpp"
#include "maze/random.hpp"
#include "maze/words.hpp"
#include "qt/graphics.hpp"
#include "text/language.hpp"

namespace ratrun::cli {

namespace {

OpenedGround open_costs(const MazeSource& source, const ReadOptions& options) {
    const MazeSource::Content content = source.load ? source.load() : source.content;
    const auto* text = std::get_if<std::string>(&content);
    if (text == nullptr) fail("--weighted needs a table of numbers, not a code or a picture");
    CostReading read = read_costs(is_npy(*text) ? npy_as_text(*text) : *text, options);
    return {{std::move(read.reading), source.name}, std::make_unique<Costs>(std::move(read.costs))};
}

OpenedMaze open_with(decltype(open_source)* open, const Arguments& arguments, bool need_ends) {
    const ReadOptions options = read_options(arguments, need_ends);
    // Only a code takes long to open; a read that waits on a pipe must leave Ctrl-C alone.
    std::optional<LongJob> job;
    if (looks_like_code(arguments.maze)) job.emplace(say("Generating"));
    OpenedMaze opened =
        open(source_named(arguments.maze), options, job ? job->control() : Control{});
    job.reset();
    note(opened.notes);
    return opened;
}

}  // namespace

ReadOptions read_options(const Arguments& arguments, bool need_ends) {
    ReadOptions options{.wall = arguments.wall, .need_ends = need_ends};
    if (arguments.from) options.from = parse_point(*arguments.from);
    if (arguments.to) options.to = parse_point(*arguments.to);
    return options;
}

int moves_from(const Arguments& arguments) {
    if (arguments.moves != "4" && arguments.moves != "8")
        fail("there are 4 or 8 moves, not {}", excerpt(arguments.moves));
    return arguments.moves == "8" ? 8 : 4;
}

OpenedGround open_ground(const Arguments& arguments, bool need_ends, bool may_be_traced) {
    const MazeSource source = source_named(arguments.maze);
    const ReadOptions options = read_options(arguments, need_ends);
    OpenedGround ground = arguments.weighted
                              ? naming(arguments.maze, [&] { return open_costs(source, options); })
                              : OpenedGround{may_be_traced ? open_solvable_input(arguments)
                                             : need_ends   ? open_input(arguments)
                                                           : open_source(source, options)};
    if (arguments.weighted && need_ends) note(ground.opened.notes);
    if (moves_from(arguments) == 8 && ground.opened.maze.unit == Unit::cell)
        fail("this maze is of cells between thin walls, which have no diagonals");
    return ground;
}

OpenedMaze open_input(const Arguments& arguments, bool need_ends) {
    return open_with(open_source, arguments, need_ends);
}

OpenedMaze open_solvable_input(const Arguments& arguments, bool need_ends) {
    return open_with(open_to_solve, arguments, need_ends);
}

OpenedMaze open_still_input(const Arguments& arguments) {
    OpenedMaze opened = open_input(arguments);
    if (opened.extras.level.has_moving_parts()) {
        fail(
            "{} has moving cats, boxes or gates, so its routes cannot be listed or counted; solve gives its par",
            opened.name);
    }
    note(opened.rules_left_out());
    return opened;
}

GenerateOptions recipe_from(const Arguments& arguments) {
    GenerateOptions recipe{.seed = arguments.seed ? parse_seed(*arguments.seed) : fresh_seed(),
                           .loops = parse_percent(arguments.loops.value_or("0"))};
    if (arguments.algorithm) recipe.algorithm = *arguments.algorithm;
    if (arguments.size) {
        const Point size = parse_size(*arguments.size);
        recipe.width = size.x;
        recipe.height = size.y;
    }
    if (arguments.grid) recipe.grid = name_of(grid_named(*arguments.grid));
    if (!arguments.size && grid_of(recipe).kind == GridKind::round)
        recipe.width = recipe.height = 10;
    if (arguments.ends) recipe.ends = with_plain_punctuation(*arguments.ends);
    check_options(with_chosen_ends(recipe));
    return recipe;
}

std::pair<std::string, std::string> shape_and_mask(const Arguments& arguments) {
    const bool names_shape = arguments.shape.empty() &&
                             std::ranges::count(shape_names(), lower_case(arguments.mask)) > 0 &&
                             !std::filesystem::exists(arguments.mask);
    return names_shape ? std::pair{arguments.mask, std::string()}
                       : std::pair{arguments.shape, arguments.mask};
}

std::optional<Silhouette> silhouette_from(const Arguments& arguments) {
    const auto [shape, mask] = shape_and_mask(arguments);
    if (!shape.empty() + !mask.empty() + !arguments.mask_text.empty() > 1)
        fail("give either a picture or a text as the shape, not both");
    if (!shape.empty()) return Silhouette::named(shape, qt_graphics());
    if (!mask.empty()) return Silhouette::of_picture(file_source(mask));
    return arguments.mask_text.empty()
               ? std::nullopt
               : std::optional(Silhouette::of_text(arguments.mask_text, qt_graphics()));
}

std::uint64_t positive_number(const char* option, const std::string& value, std::uint64_t most) {
    const auto number = parse_number<std::uint64_t>(value);
    if (!number || *number == 0)
        fail("{} takes a whole number from 1 up, not '{}'", option, excerpt(value));
    if (*number > most) fail("{} may be at most {}", option, most);
    return *number;
}

}  // namespace ratrun::cli
