#include "book/book.hpp"
#include "cli/console.hpp"
#include "cli/input.hpp"
#include "cli/output.hpp"
#include "cli/trace.hpp"
#include "formats/file_format.hpp"
#include "game/puzzle_maker.hpp"
#include "generate/generators.hpp"
#include "maze/geometry.hpp"
#include "maze/limits.hpp"
#include "maze/say.hpp"
#include "maze/words.hpp"
#include "text/language.hpp"

namespace ratrun::cli {

namespace {

/// A maze in a shape, or picked for its difficulty.
OpenedMaze designed(const Arguments& arguments, const GenerateOptions& recipe) {
    if (arguments.ends) fail("a shape or a difficulty chooses the ends, so it takes no --ends");
    std::optional<std::size_t> waste;
    if (arguments.difficulty) {
        const Challenge challenge = Challenge::named(*arguments.difficulty);
        if (challenge.rising) fail("rising is for a book; see ratrun print --help");
        waste = challenge.waste(0, 1);
    }
    MazeRequest request{recipe, arguments.size.has_value(), arguments.algorithm.has_value(),
                        silhouette_from(arguments)};
    Puzzle puzzle = [&] {
        LongJob job(say("Generating"));
        request.recipe.control = job.control();
        std::unordered_set<std::uint64_t> made;
        return pick_maze(request, waste, made);
    }();
    if (waste) note(missed_band(puzzle, *waste));
    if (!puzzle.code.empty() || !arguments.seed)
        note(puzzle.code.empty() ? say("seed {}", recipe.seed) : say("code {}", puzzle.code));
    return is_square(recipe) ? OpenedMaze{{tiles_of(*puzzle.cells)}}
                             : OpenedMaze::of_cells(std::move(*puzzle.cells), {});
}

int write_puzzle(Arguments arguments, std::uint64_t seed) {
    if (arguments.size || arguments.algorithm || arguments.difficulty || arguments.trace ||
        arguments.loops || arguments.grid || arguments.ends || !arguments.shape.empty() ||
        !arguments.mask.empty() || !arguments.mask_text.empty())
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
    if (arguments.count) return run_dataset(arguments, recipe);
    const std::string name = lower_case(arguments.output);
    if (arguments.skip || arguments.threads || name.ends_with(".npz") ||
        (name.ends_with(".jsonl") && !arguments.trace && arguments.format.empty()))
        fail("a data set needs --count");
    recipe = with_chosen_ends(std::move(recipe));
    if (arguments.puzzle) return write_puzzle(arguments, recipe.seed);
    const bool is_shaped =
        !arguments.shape.empty() || !arguments.mask.empty() || !arguments.mask_text.empty();
    const bool is_designed = is_shaped || arguments.difficulty;
    if (arguments.trace) {
        if (is_designed) fail("--trace follows one plain run, so it takes no --difficulty or mask");
        if (!arguments.seed) note(say("code {}", to_code(recipe)));
        write_trace(arguments, [&](const Observer& observer, const Control& control) {
            recipe.observer = observer;
            recipe.control = control;
            is_square(recipe) ? (void)generate(recipe) : (void)generate_cells(recipe);
        });
        return exit_done;
    }
    MazeOutput output(arguments);
    if (!is_shaped) output.check_size(grid_of(recipe));
    if (is_designed) {
        output.write(designed(arguments, recipe));
        return exit_done;
    }
    if (!arguments.seed) note(say("code {}", to_code(recipe)));
    const OpenedMaze made = [&] {
        LongJob job(say("Generating"));
        recipe.control = job.control();
        return is_square(recipe) ? OpenedMaze{{generate(recipe)}}
                                 : OpenedMaze::of_cells(generate_cells(recipe), {});
    }();

    if (output.write(made) > limits::file_bytes) {
        note(say("this is too large to read back (the limit is {} MiB); open it by its code, {}",
                 limits::file_bytes >> 20, to_code(recipe)));
    }
    return exit_done;
}

}  // namespace ratrun::cli
