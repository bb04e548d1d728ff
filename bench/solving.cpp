#include <algorithm>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <functional>
#include <optional>

#include "files/disk.hpp"
#include "files/language.hpp"
#include "files/open_maze.hpp"
#include "formats/moving_ai.hpp"
#include "maze/random.hpp"
#include "measure.hpp"
#include "peers.hpp"
#include "ratrun/ratrun.hpp"

namespace ratrun::bench {
namespace {

constexpr std::size_t most_queries = 1000;

struct Map {
    std::string name;
    Maze maze;
    std::vector<Scenario> queries;
};

Map map_from(const std::string& file) {
    Map map{std::filesystem::path(file).stem(), open_maze(qt(file), {.need_ends = false}).maze};
    const std::vector<Scenario> all =
        read_scenarios(read_file(qt(file + ".scen")).toStdString(), map.maze);
    const std::size_t count = std::min(most_queries, all.size());
    for (std::size_t i = 0; i < count; ++i) map.queries.push_back(all[i * all.size() / count]);
    return map;
}

Map made_map(const char* name, const std::function<bool(Point)>& is_wall) {
    constexpr int side = 511;
    Map map{name, {Grid(side, side)}};
    for (int i = 0; i < side * side; ++i)
        map.maze.grid.set_wall({i % side, i / side}, is_wall({i % side, i / side}));
    Random random(1);
    const auto floor_tile = [&] {
        Point p{-1, -1};
        while (map.maze.grid.is_wall(p))
            p = {static_cast<int>(random.below(side)), static_cast<int>(random.below(side))};
        return p;
    };
    while (map.queries.size() < most_queries) map.queries.push_back({floor_tile(), floor_tile()});
    return map;
}

std::vector<Map> made_maps() {
    const Grid fine = generate({255, 255, 1, "backtracker"}).grid;
    const auto widened = [](int tile) { return tile / 34 * 2 + (tile % 34 == 0 ? 0 : 1); };
    const Grid coarse = generate({15, 15, 1, "backtracker"}).grid;
    Random random(1);
    return {
        made_map("corridors", [&](Point p) { return fine.is_wall(p); }),
        made_map("rooms", [&](Point p) { return coarse.is_wall({widened(p.x), widened(p.y)}); }),
        made_map("scattered", [&](Point) { return random.below(10) == 0; })};
}

std::vector<std::size_t> answers(const Map& map, const Finder& find) {
    std::vector<std::size_t> steps;
    steps.reserve(map.queries.size());
    for (const auto& [start, goal] : map.queries) steps.push_back(find(start, goal));
    return steps;
}

/// With a new Solver each time, so that whatever it prepares is paid for.
double seconds_for(const Map& map, const SolveOptions& options,
                   const std::vector<std::size_t>& expected) {
    return seconds_of([&] {
        Solver solver(map.maze.grid);
        require(answers(map,
                        [&](Point start, Point goal) {
                            const std::optional<Route> route = solver.solve(start, goal, options);
                            return route ? route->steps() : SIZE_MAX;
                        }) == expected,
                options.algorithm + " disagrees with Boost");
    });
}

double command_seconds_for(const Map& map, const char* algorithm,
                           const std::vector<std::size_t>& steps) {
    {
        std::ofstream map_file(scratch_file("map"));
        write_maze(map_file, map.maze, {"movingai"});
        std::ofstream scenarios(scratch_file("scen"));
        scenarios << "version 1\n";
        for (std::size_t i = 0; i < steps.size(); ++i) {
            const auto [start, goal] = map.queries[i];
            if (steps[i] == SIZE_MAX) continue;
            scenarios << "0 map " << map.maze.grid.width() << ' ' << map.maze.grid.height() << ' '
                      << start.x << ' ' << start.y << ' ' << goal.x << ' ' << goal.y << " 0\n";
        }
    }
    return seconds_of_command({"solve", scratch_file("map"), "--scenarios", scratch_file("scen"),
                               "--algorithm", algorithm, "--json"});
}

void compare_on(const std::vector<Map>& maps) {
    print_heading({"Map", "Boost, a query", "libtcod (longer routes)", "`astar`", "`bfs`",
                   "`bidirectional`", "`jps`", "`auto`", "Command, `astar`", "Command, `auto`"});
    double astar_product = 1;
    for (const Map& map : maps) {
        std::vector<std::size_t> expected;
        std::vector<std::size_t> by_tcod;
        const Finder boost = boost_finder(map.maze.grid);
        const Finder tcod = tcod_finder(map.maze.grid);
        const double boost_time = seconds_of([&] { expected = answers(map, boost); });
        const double tcod_time = seconds_of([&] { by_tcod = answers(map, tcod); });
        std::size_t longer = 0;
        for (std::size_t i = 0; i < expected.size(); ++i) longer += by_tcod[i] > expected[i];
        std::vector<std::string> row{
            map.name, duration(boost_time / expected.size()),
            duration(tcod_time / expected.size()) + " (" + spell(longer) + ")"};
        for (const std::string algorithm : {"astar", "bfs", "bidirectional", "jps", "auto"}) {
            const double ratio =
                std::min(boost_time, tcod_time) / seconds_for(map, {algorithm}, expected);
            if (algorithm == "astar") astar_product *= ratio;
            row.push_back(times(ratio));
        }
        for (const char* algorithm : {"astar", "auto"})
            row.push_back(times(boost_time / command_seconds_for(map, algorithm, expected)));
        print_row(row);
    }
    print_row({"Geometric mean", "", "", times(std::pow(astar_product, 1.0 / maps.size()))});
}

}  // namespace

void solving(const Inputs& inputs) {
    std::vector<Map> maps;
    for (const std::string& file : files_in(inputs.maps, ".map")) maps.push_back(map_from(file));
    compare_on(maps.empty() ? made_maps() : maps);
}

void one_query(const Inputs& /*inputs*/) {
    print_heading({"Corner to corner", "Boost, graph ready", "`auto`, new Solver ready", "Ratio",
                   "`solve()`, set-up included", "Ratio"});
    for (const char* code : {"prim:2000x2000:1", "prim:2000x2000:2", "prim:2000x2000:3"}) {
        const Maze maze = generate(parse_code(code));
        const Finder boost = boost_finder(maze.grid);
        std::size_t steps = 0;
        const double theirs = seconds_of([&] { steps = boost(maze.start, maze.goals[0]); });
        std::optional<Solver> solver;
        const double ready = seconds_of(
            [&] { require(solver->solve(maze.start, maze.goals[0])->steps() == steps, code); },
            [&] { solver.emplace(maze.grid); });
        const double whole = seconds_of([&] { require(solve(maze)->steps() == steps, code); });
        print_row({code, duration(theirs), duration(ready), times(theirs / ready), duration(whole),
                   times(theirs / whole)});
    }
}

}  // namespace ratrun::bench
