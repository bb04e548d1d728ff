#include "cli/input.hpp"
#include "cli/output.hpp"

namespace ratrun::cli {

int run_show(const Arguments& arguments) {
    MazeOutput output(arguments);
    output.write(open_input(arguments, false));
    return exit_done;
}

}  // namespace ratrun::cli
