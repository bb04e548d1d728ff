#include <filesystem>

#include "maze/say.hpp"
#include "measure.hpp"

namespace ratrun::bench {

void printing(const Inputs& /*inputs*/) {
    print_heading({"100 mazes of mixed grids, with answers", "Whole `ratrun print`",
                   "Against one maze", "Size"});
    const std::string file = scratch_file("book.pdf");
    const double one = seconds_of_command({"print", "--seed", "1", "-o", file});
    for (const auto& [difficulty, per_page] :
         {std::pair{"rising", "1"}, {"easy", "4"}, {"expert", "1"}}) {
        const double seconds = seconds_of_command({"print", "--count", "100", "--answers", "--seed",
                                                   "1", "--grid", "mixed", "--difficulty",
                                                   difficulty, "--per-page", per_page, "-o", file});
        print_row({std::string(difficulty) + ", " + per_page + " a page", duration(seconds),
                   times(seconds / one), spell(std::filesystem::file_size(file) / 1000) + " kB"});
    }
}

}  // namespace ratrun::bench
