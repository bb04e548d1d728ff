#include "cli/commands.hpp"

namespace ratrun::cli {

int run_show(Options& options) {
    const MazeInput input(options);
    const Given& title = options.add("--title", "TEXT", say("A heading above the maze"));
    const OutputFlags flags(options);
    options.parse();
    MazeOutput output(flags, title.value_or(""));
    output.check_size(input.source().grid_ahead());
    output.write(input.open(false));
    return exit_done;
}

}  // namespace ratrun::cli
