#include "cli/input.hpp"

#include "cli/console.hpp"
#include "formats/code.hpp"
#include "generate/generators.hpp"
#include "maze/random.hpp"
#include "maze/words.hpp"
#include "qt/graphics.hpp"
#include "text/language.hpp"

namespace ratrun::cli {

OpenedMaze open_input(const Arguments& arguments, bool need_ends) {
    ReadOptions options{.wall = arguments.wall, .need_ends = need_ends};
    if (arguments.from) options.from = parse_point(*arguments.from);
    if (arguments.to) options.to = parse_point(*arguments.to);
    // Only a code takes long to open; a read that waits on a pipe must leave Ctrl-C alone.
    std::optional<LongJob> job;
    if (looks_like_code(arguments.maze)) job.emplace(say("Generating"));
    OpenedMaze opened = open_maze(arguments.maze, options, job ? job->control() : Control{});
    job.reset();
    note(opened.notes);
    return opened;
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
                           .loops = parse_percent(arguments.loops)};
    if (arguments.algorithm) recipe.algorithm = *arguments.algorithm;
    if (arguments.size) {
        const Point size = parse_size(*arguments.size);
        recipe.width = size.x;
        recipe.height = size.y;
    }
    check_options(recipe);
    return recipe;
}

std::optional<Silhouette> silhouette_from(const Arguments& arguments) {
    if (!arguments.mask.empty() && !arguments.mask_text.empty())
        fail("give either a picture or a text as the shape, not both");
    if (!arguments.mask.empty()) return Silhouette::of_picture(file_source(arguments.mask));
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
