#include "book/book.hpp"
#include "cli/commands.hpp"
#include "game/puzzle_maker.hpp"
#include "generate/generators.hpp"
#include "maze/limits.hpp"
#include "maze/words.hpp"

namespace ratrun::cli {
namespace {

/// A maze in a shape, or picked for its difficulty.
AnyMaze designed(const RecipeFlags& flags, const GenerateOptions& recipe) {
    const TypedRecipe typed = flags.typed();
    if (typed.contains("ends"))
        fail("a shape or a difficulty chooses the ends, so it takes no --ends");
    std::optional<std::size_t> waste;
    if (typed.contains("difficulty")) {
        const Challenge challenge = Challenge::named(typed.at("difficulty"));
        if (challenge.rising) fail("rising is for a book; see ratrun print --help");
        waste = challenge.waste(0, 1);
    }
    MazeRequest request{recipe, typed.contains("size"), typed.contains("algorithm"),
                        flags.silhouette(recipe)};
    const Puzzle puzzle = in_long_job(say("Generating"), [&](const Control& control) {
        request.recipe.control = control;
        std::unordered_set<std::uint64_t> made;
        return pick_maze(request, waste, made);
    });
    if (waste) note(missed_band(puzzle, *waste));
    if (!puzzle.code.empty() || !typed.contains("seed"))
        note(puzzle.code.empty() ? say("seed {}", recipe.seed) : say("code {}", puzzle.code));
    return is_square(recipe) ? AnyMaze(tiles_of(*puzzle.cells)) : *puzzle.cells;
}

int write_puzzle(const std::string& grade, std::uint64_t seed, const OutputFlags& flags) {
    MazeOutput output(flags, {}, {"level"});
    const std::string code = in_long_job(say("Generating"), [&](const Control& control) {
        return pack_level({make_puzzle(grade_named(grade), seed, control)});
    });
    note(say("code {}", code));
    output.write(open_source(MazeSource::of_code(code)));
    return exit_done;
}

}  // namespace

int run_generate(Options& options) {
    const RecipeFlags recipe_flags(options, false);
    const Given& count = options.add(
        "--count", "N", say("Make a data set of this many solved mazes, as .npz or .jsonl"));
    const Given& skip = options.add("--skip", "N", say("Begin the data set after this many"));
    const Given& distinct =
        options.flag("--distinct", say("Never give the same walls twice in the data set"));
    const Given& part = options.add(
        "--part", "K/N", say("Keep part K of N, or parts J-K; different parts never share a maze"));
    const Given& threads = options.add(
        "--threads", "N", say("Make the data set on this many threads (default: all cores)"));
    const Given& traces = trace_flag(options);
    const OutputFlags flags(options);
    options.parse();

    const TypedRecipe typed = recipe_flags.typed();
    GenerateOptions recipe = recipe_of(typed, {.seed = fresh_seed()});
    if (!typed.contains("size") && grid_of(recipe).kind == GridKind::round)
        recipe.width = recipe.height = 10;
    check_options(with_chosen_ends(recipe));
    const Given shaped = options.any_of({"--shape", "--mask", "--mask-text"});
    const Given designing = shaped ? shaped : options.any_of({"--difficulty"});
    const auto refuse = [](const char* option, const Given& other) {
        if (other) fail("{} takes no {}", option, *other);
    };
    if (count) {
        refuse("--count", designing ? designing : options.any_of({"--puzzle", "--trace"}));
        const std::optional<std::uint64_t> skipped =
            parse_number<std::uint64_t>(skip.value_or("0"));
        if (!skipped) fail("--skip takes a whole number from 0 up, not '{}'", excerpt(*skip));
        if (*skipped > 0 && !typed.contains("seed"))
            fail("--skip continues a data set, so it needs that one's --seed");
        if (part && trim(*part).empty()) fail("{} needs a value", "--part");
        Dataset dataset(recipe, *skipped, positive_number("--count", count, 0),
                        {distinct.has_value(), part.value_or("")});
        if (!typed.contains("seed")) note(say("seed {}", recipe.seed));
        return write_dataset(dataset, positive_number("--threads", threads, 0), flags);
    }
    const std::string name = lower_case(flags.path);
    if (skip || threads || distinct || part || name.ends_with(".npz") ||
        (name.ends_with(".jsonl") && !traces && flags.format.empty()))
        fail("a data set needs --count");
    recipe = with_chosen_ends(std::move(recipe));
    if (typed.contains("puzzle")) {
        if (traces || typed.size() > 1 + typed.count("seed"))
            fail("--puzzle makes its own board, so of the options for a maze it takes only --seed");
        return write_puzzle(typed.at("puzzle"), recipe.seed, flags);
    }
    const auto make = [&](const Observer& observer, const Control& control) {
        if (!typed.contains("seed")) note(say("code {}", to_code(recipe)));
        recipe.observer = observer;
        recipe.control = control;
        return generate_any(recipe);
    };
    if (traces) {
        refuse("--trace", designing);
        write_trace(flags, make);
        return exit_done;
    }
    MazeOutput output(flags);
    if (!shaped) output.check_size(grid_of(recipe));
    const OpenedMaze made{designing
                              ? designed(recipe_flags, recipe)
                              : in_long_job(say("Generating"), std::bind_front(make, nullptr))};
    if (output.write(made) > limits::file_bytes && !designing)
        note(say("this is too large to read back (the limit is {} MiB); open it by its code, {}",
                 limits::file_bytes >> 20, to_code(recipe)));
    return exit_done;
}

}  // namespace ratrun::cli
