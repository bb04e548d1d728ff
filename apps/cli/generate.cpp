#include "book/book.hpp"
#include "cli/console.hpp"
#include "cli/input.hpp"
#include "cli/output.hpp"
#include "cli/trace.hpp"
#include "formats/file_format.hpp"
#include "game/puzzle_maker.hpp"
#include "maze/geometry.hpp"
#include "maze/limits.hpp"
#include "maze/say.hpp"
#include "text/language.hpp"

namespace ratrun::cli {

namespace {

/// A maze in a shape, or picked for its difficulty.
Maze designed(const Arguments& arguments, const GenerateOptions& recipe) {
    std::optional<std::size_t> score;
    if (arguments.difficulty) {
        const Challenge challenge = Challenge::named(*arguments.difficulty);
        if (challenge.rising) fail("rising is for a book; see ratrun print --help");
        score = challenge.score(0, 1);
    }
    MazeRequest request{recipe, arguments.size.has_value()};
    if (const auto shape = silhouette_from(arguments)) shape->apply_to(request);
    request.size_is_fixed |= !score;
    Puzzle puzzle = [&] {
        LongJob job(say("Generating"));
        request.recipe.control = job.control();
        return MazePicker(request).next(score);
    }();
    if (score) note(missed_band(puzzle, *score));
    if (!puzzle.code.empty() || !arguments.seed)
        note(puzzle.code.empty() ? say("seed {}", recipe.seed) : say("code {}", puzzle.code));
    return std::move(puzzle.maze);
}

int write_puzzle(Arguments arguments, std::uint64_t seed) {
    if (arguments.size || arguments.algorithm || arguments.difficulty || arguments.trace ||
        arguments.loops != "0" || !arguments.mask.empty() || !arguments.mask_text.empty())
        fail("--puzzle makes its own board, so of the options for a maze it takes only --seed");
    if (arguments.format.empty() &&
        format_to_write(arguments.output, maze_format_names()) == "text")
        arguments.format = "level";
    MazeOutput output(arguments);
    const std::string code = [&] {
        LongJob job(say("Generating"));
        return pack_level({make_puzzle(grade_named(*arguments.puzzle), seed, job.control())});
    }();
    note(say("code {}", code));
    output.write(open_source(MazeSource::of_code(code)));
    return exit_done;
}

}  // namespace

int run_generate(const Arguments& arguments) {
    GenerateOptions recipe = recipe_from(arguments);
    if (arguments.puzzle) return write_puzzle(arguments, recipe.seed);
    const bool is_shaped = !arguments.mask.empty() || !arguments.mask_text.empty();
    const bool is_designed = is_shaped || arguments.difficulty;
    if (arguments.trace) {
        if (is_designed) fail("--trace follows one plain run, so it takes no --difficulty or mask");
        if (!arguments.seed) note(say("code {}", to_code(recipe)));
        write_trace(arguments, [&](const Observer& observer, const Control& control) {
            recipe.observer = observer;
            recipe.control = control;
            (void)generate(recipe);
        });
        return exit_done;
    }
    MazeOutput output(arguments);
    if (!is_shaped) output.check_size(tile_of_cell({recipe.width, recipe.height}));
    if (is_designed) {
        output.write({{designed(arguments, recipe)}});
        return exit_done;
    }
    if (!arguments.seed) note(say("code {}", to_code(recipe)));
    OpenedMaze made;
    made.maze = [&] {
        LongJob job(say("Generating"));
        recipe.control = job.control();
        return generate(recipe);
    }();

    if (output.write(made) > limits::file_bytes) {
        note(say("this is too large to read back (the limit is {} MiB); open it by its code, {}",
                 limits::file_bytes >> 20, to_code(recipe)));
    }
    return exit_done;
}

}  // namespace ratrun::cli
