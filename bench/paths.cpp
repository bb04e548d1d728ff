#include <cmath>

#include <fmt/format.h>

#include "maps.hpp"
#include "maze/geometry.hpp"
#include "maze/random.hpp"
#include "peers.hpp"
#include "ratrun/ratrun.hpp"

namespace ratrun::bench {
namespace {

struct Race {
    double theirs = 0;
    double ours = 0;
};

/// The seconds of a query. The two take turns, so that a machine whose speed drifts is fair to
/// both.
Race race(const Map& map, Solver& solver, const SolveOptions& options, std::size_t every) {
    constexpr std::size_t rounds = 5;
    const Finder boost = boost_finder(map.maze.grid, options.moves, options.costs);
    Race total;
    double count = 0;
    for (std::size_t round = 0; round < rounds; ++round) {
        std::vector<Scenario> queries;
        for (std::size_t i = round * every; i < map.queries.size(); i += rounds * every)
            queries.push_back(map.queries[i]);
        std::vector<double> costs;
        total.theirs += seconds_once([&] {
            for (const Scenario& query : queries) costs.push_back(boost(query.start, query.goal));
        });
        for (std::size_t i = 0; i < queries.size(); ++i) {
            std::optional<Route> route;
            total.ours += seconds_once(
                [&] { route = solver.solve(queries[i].start, queries[i].goal, options); });
            require(std::abs((route ? cost_of(*route, options.costs) : -1) - costs[i]) < 1e-6,
                    "the costs differ on " + map.name);
        }
        count += queries.size();
    }
    return {total.theirs / count, total.ours / count};
}

Costs random_costs(const Grid& grid) {
    Random random(1);
    Costs costs(grid.width(), grid.height());
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) costs.set({x, y}, 1 + random.below(9));
    }
    return costs;
}

/// Four copies, with doors along the seams.
Grid doubled(const Grid& grid) {
    Grid large(2 * grid.width(), 2 * grid.height());
    for (int y = 0; y < large.height(); ++y) {
        for (int x = 0; x < large.width(); ++x) {
            const bool is_door = (std::abs(x - grid.width()) < 3 && y % 50 == 1) ||
                                 (std::abs(y - grid.height()) < 3 && x % 50 == 1);
            large.set_wall({x, y}, !is_door && grid.is_wall({x % grid.width(), y % grid.height()}));
        }
    }
    return large;
}

std::string cost_of_index(Solver& solver, int moves) {
    std::size_t bytes = 0;
    const double seconds = seconds_once([&] { bytes = solver.build_index(moves); });
    return duration(seconds) + ", " +
           (bytes > 0 ? fmt::format("{:.1f} MiB", bytes / 1048576.0) : "not kept");
}

}  // namespace

void paths(const Inputs& inputs) {
    const std::vector<Map> maps = maps_of(inputs);
    for (const int moves : {4, 8}) {
        print_heading({fmt::format("{} moves", moves), "Boost, a query", "`auto`", "Ratio", "Index",
                       "Index at 4x the area", "Ratio with costs"});
        std::array<double, 2> products{1, 1};
        for (const Map& map : maps) {
            Solver solver(map.maze.grid);
            Solver larger(doubled(map.maze.grid));
            const std::string index = cost_of_index(solver, moves);
            const Costs costs = random_costs(map.maze.grid);
            const Race plain = race(map, solver, {.moves = moves}, 1);
            const Race weighted =
                race(map, solver, {.algorithm = "astar", .moves = moves, .costs = &costs}, 10);
            products[0] *= plain.theirs / plain.ours;
            products[1] *= weighted.theirs / weighted.ours;
            print_row({map.name, duration(plain.theirs), duration(plain.ours),
                       times(plain.theirs / plain.ours), index, cost_of_index(larger, moves),
                       times(weighted.theirs / weighted.ours)});
        }
        const auto mean = [&](double product) {
            return times(std::pow(product, 1.0 / maps.size()));
        };
        print_row({"Geometric mean", "", "", mean(products[0]), "", "", mean(products[1])});
    }
}

void changes(const Inputs& /*inputs*/) {
    print_heading({"1025x1025 tiles, a goal 20 away", "A change and a query",
                   "A new Solver and that query", "Ratio"});
    const Maze maze = generate({.width = 512, .height = 512, .seed = 1, .loops = 40});
    for (const int moves : {4, 8}) {
        constexpr int count = 100;
        Solver kept(maze.grid);
        const auto ask = [&](Solver& solver, int i) {
            solver.set_wall({502, 503}, i % 2 == 0);
            require(solver.solve({501, 501}, {511, 511}, {.moves = moves}).has_value(), "no route");
        };
        const std::vector<double> seconds = seconds_of_each({[&] {
                                                                 for (int i = 0; i < count; ++i)
                                                                     ask(kept, i);
                                                             },
                                                             [&] {
                                                                 for (int i = 0; i < count; ++i) {
                                                                     Solver fresh(maze.grid);
                                                                     ask(fresh, i);
                                                                 }
                                                             }});
        print_row({fmt::format("{} moves", moves), duration(seconds[0] / count),
                   duration(seconds[1] / count), times(seconds[1] / seconds[0])});
    }
}

}  // namespace ratrun::bench
