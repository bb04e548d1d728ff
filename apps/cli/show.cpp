#include "cli/commands.hpp"

namespace ratrun::cli {

int run_show(Options& options) {
    const MazeInput input(options);
    const std::string& title = options.text("--title", "TEXT", say("A heading above the maze"));
    const OutputFlags flags(options);
    options.parse();
    MazeOutput output(flags, title);
    output.check_size(input.source().grid_ahead());
    output.write(input.open(false));
    return exit_done;
}

}  // namespace ratrun::cli
