#include <fstream>

#include "lab/algorithms.hpp"
#include "support/mazes.hpp"

namespace ratrun {
namespace {

/// The comments that begin with a bar.
std::vector<std::string> lines_in(const std::string& file) {
    std::ifstream source(RATRUN_SOURCE "/src/search/textbook/" + file + ".cpp");
    std::vector<std::string> lines;
    for (std::string line; std::getline(source, line);) {
        if (const std::size_t bar = line.find("// | "); bar != std::string::npos)
            lines.push_back(line.substr(bar + 5));
    }
    return lines;
}

TEST(Pseudocode, IsTheTextbookCodeLineForLine) {
    const std::map<std::string, std::string> files{{"astar", "best_first"},
                                                   {"dijkstra", "best_first"},
                                                   {"bfs", "best_first"},
                                                   {"greedy", "best_first"},
                                                   {"bidirectional", "from_both_ends"},
                                                   {"dfs", "depth_first"},
                                                   {"wall-follower", "wall_follower"},
                                                   {route_listing, "all_routes"}};
    for (const auto& [name, file] : files) {
        const Algorithm& algorithm = algorithm_named(name);
        std::vector<std::string> lines = lines_in(file);
        // Where every move costs the same, or G is not counted, no tile ever gets a better one.
        if (!algorithm.reports(EventKind::improve))
            std::erase(lines, "If an open one gets a better G, replace its parent");
        ASSERT_EQ(lines.size(), algorithm.script.size()) << name;
        for (std::size_t i = 0; i < lines.size(); ++i)
            EXPECT_THAT(algorithm.script[i].text.pattern, testing::StartsWith(lines[i])) << name;
    }
}

}  // namespace
}  // namespace ratrun
