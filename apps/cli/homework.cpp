#include "views/lab/homework.hpp"

#include "cli/commands.hpp"
#include "formats/codes/code.hpp"
#include "maze/random.hpp"
#include "search/solvers.hpp"

namespace ratrun::cli {

int run_homework(Options& options) {
    const std::string& list = options.text(
        "--names", "FILE", say("A class list, as typed or saved from a spreadsheet"), true);
    const std::string& path = options.text("-o,--output", "FILE", say("Write to this file"), true);
    const Given& algorithm = options.add(
        "--algorithm", "NAME", say("The search: astar (default), dijkstra, bfs or greedy"));
    const Given& size = options.add("--size", "WxH", say("Tiles across and down (default 7x5)"));
    const Given& weighted = options.flag("--weighted", say("Some tiles cost more to enter"));
    const Given& seed = options.add(
        "--seed", "N", say("The same seed gives the same maze (default: a random one)"));
    const Given& paper =
        options.add("--paper", "SIZE",
                    say("The paper: a4 (default), letter, a5, a3, legal, or a size such as 6x9in"));
    options.parse();
    const Destination output{path};
    output.check("pdf");
    std::vector<std::string> names;
    for (const Pupil& pupil : class_list_in(list)) names.push_back(pupil.whole());
    const std::uint64_t chosen = seed ? parse_seed(*seed) : fresh_seed();
    if (!seed) note(say("seed {}", chosen));
    output.write(
        class_homework(names, {std::string(solver_named(algorithm.value_or("astar")).name)},
                       parse_size(size.value_or("7x5")), weighted.has_value(), chosen,
                       Paper::parse(paper.value_or("a4"), "0mm")),
        "pdf");
    return exit_done;
}

}  // namespace ratrun::cli
