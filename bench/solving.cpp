#include <algorithm>
#include <cmath>
#include <fstream>
#include <functional>
#include <memory>
#include <optional>

#include "maps.hpp"
#include "peers.hpp"
#include "ratrun/ratrun.hpp"

namespace ratrun::bench {
namespace {

/// Makes its Solver on the first query, so that whatever it prepares is paid for.
Finder our_finder(const Grid& grid, const char* algorithm) {
    return [&grid, options = SolveOptions{algorithm},
            solver = std::make_shared<std::optional<Solver>>()](Point start, Point goal) {
        if (!*solver) solver->emplace(grid);
        const std::optional<Route> route = (*solver)->solve(start, goal, options);
        return route ? static_cast<double>(route->steps()) : -1;
    };
}

void write_files(const Map& map) {
    std::ofstream map_file(scratch_file("map"));
    write_maze(map_file, map.maze, {"movingai"});
    std::ofstream scenarios(scratch_file("scen"));
    scenarios << "version 1\n";
    for (const auto& [start, goal, optimum] : map.queries) {
        scenarios << "0 map " << map.maze.grid.width() << ' ' << map.maze.grid.height() << ' '
                  << start.x << ' ' << start.y << ' ' << goal.x << ' ' << goal.y << " 0\n";
    }
}

/// Returns the ratio of `astar`.
double compare_on(const Map& map) {
    constexpr std::size_t rounds = 20;
    const Grid& grid = map.maze.grid;
    std::vector<Finder> rivals{boost_finder(grid), tcod_finder(grid)};
    for (const char* algorithm : {"astar", "bfs", "bidirectional", "jps", "auto"})
        rivals.push_back(our_finder(grid, algorithm));
    write_files(map);

    // All take turns at a share of the queries, so that a machine whose speed drifts is fair to
    // all.
    std::vector<double> seconds(rivals.size());
    std::array<double, 2> commands{};
    std::vector<std::vector<double>> steps(rivals.size());
    for (std::size_t round = 0; round < rounds; ++round) {
        for (std::size_t rival = 0; rival < rivals.size(); ++rival) {
            seconds[rival] += seconds_once([&] {
                for (std::size_t i = round; i < map.queries.size(); i += rounds)
                    steps[rival].push_back(
                        rivals[rival](map.queries[i].start, map.queries[i].goal));
            });
            require(steps[rival] == steps[0], "the lengths differ on " + map.name);
        }
        commands[round % 2] +=
            run_command({"solve", scratch_file("map"), "--scenarios", scratch_file("scen"),
                         "--algorithm", round % 2 == 0 ? "astar" : "auto", "--json"})
                .seconds *
            2 / rounds;
    }
    std::vector<std::string> row{map.name, duration(seconds[0] / map.queries.size()),
                                 duration(seconds[1] / map.queries.size())};
    const double peer = std::min(seconds[0], seconds[1]);
    for (const double ours : std::span(seconds).subspan(2)) row.push_back(times(peer / ours));
    for (const double command : commands) row.push_back(times(seconds[0] / command));
    print_row(row);
    return peer / seconds[2];
}

}  // namespace

void solving(const Inputs& inputs) {
    const std::vector<Map> maps = maps_of(inputs);
    print_heading({"Map", "Boost, a query", "libtcod", "`astar`", "`bfs`", "`bidirectional`",
                   "`jps`", "`auto`", "Command, `astar`", "Command, `auto`"});
    double product = 1;
    for (const Map& map : maps) product *= compare_on(map);
    print_row({"Geometric mean", "", "", times(std::pow(product, 1.0 / maps.size()))});
}

void one_query(const Inputs& /*inputs*/) {
    print_heading({"Corner to corner", "Boost, graph ready", "`auto`, new Solver ready", "Ratio",
                   "`solve()`, set-up included", "Ratio"});
    for (const char* code : {"prim:2000x2000:1", "prim:2000x2000:2", "prim:2000x2000:3"}) {
        const Maze maze = generate(parse_code(code));
        const Finder boost = boost_finder(maze.grid);
        const std::size_t steps = solve(maze, {"bfs"})->steps();
        std::optional<Solver> solver;
        const std::vector<double> seconds = seconds_of_each(
            {[&] { require(boost(maze.start, maze.goals[0]) == steps, code); },
             [&] { solver.emplace(maze.grid); },
             [&] { require(solver->solve(maze.start, maze.goals[0])->steps() == steps, code); },
             [&] { require(solve(maze)->steps() == steps, code); }});
        const double theirs = seconds[0];
        const double ready = seconds[2];
        const double whole = seconds[3];
        print_row({code, duration(theirs), duration(ready), times(theirs / ready), duration(whole),
                   times(theirs / whole)});
    }
}

}  // namespace ratrun::bench
