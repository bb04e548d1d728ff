#include <nlohmann/json.hpp>

#include "formats/json_points.hpp"
#include "maze/say.hpp"
#include "measure.hpp"
#include "ratrun/ratrun.hpp"

namespace ratrun::bench {

void json(const Inputs& /*inputs*/) {
    print_heading({"A route as JSON", "Points", "Streamed", "As a tree", "Ratio"});
    const char* code = "backtracker:2000x2000:1";
    const Route route = solve(generate(parse_code(code))).value();
    std::array<std::string, 2> texts;
    const Work streamed = [&] { texts[0] = json_points(Unit::tile, route.points); };
    const Work as_tree = [&] {
        nlohmann::json tree;
        for (const Point p : route.points) tree.push_back({p.x, p.y});
        texts[1] = tree.dump();
    };
    const std::vector<double> seconds = seconds_of_each({streamed, as_tree});
    require(texts[0] == texts[1], "the two texts differ");
    print_row({code, spell(route.points.size()), duration(seconds[0]), duration(seconds[1]),
               times(seconds[1] / seconds[0])});
}

}  // namespace ratrun::bench
