#include "cli/console.hpp"
#include "cli/input.hpp"
#include "cli/output.hpp"
#include "cli/trace.hpp"
#include "maze/geometry.hpp"
#include "maze/limits.hpp"
#include "maze/say.hpp"

namespace ratrun::cli {

int run_generate(const Arguments& arguments) {
    MazeOutput output(arguments);
    GenerateOptions recipe = recipe_from(arguments);
    if (!arguments.seed) note(say("code {}", to_code(recipe)));
    if (arguments.trace) {
        write_trace(arguments, [&](const Observer& observer, const Control& control) {
            recipe.observer = observer;
            recipe.control = control;
            (void)generate(recipe);
        });
        return exit_done;
    }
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
