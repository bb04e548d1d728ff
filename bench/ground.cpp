// Ground that costs, and ground that changes.

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "maps.hpp"
#include "maze/random.hpp"
#include "ratrun/ratrun.hpp"

namespace ratrun::bench {
namespace {

constexpr std::size_t every = 4;  // of a map's queries

Point any_tile(const Grid& grid, Random& random, bool must_be_floor) {
    while (true) {
        const Point tile{static_cast<int>(random.below(grid.width())),
                         static_cast<int>(random.below(grid.height()))};
        if (!must_be_floor || grid.is_floor(tile)) return tile;
    }
}

Costs patches(const Grid& grid) {
    Costs costs(grid.width(), grid.height());
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x)
            costs.set({x, y}, 1 + scramble(y / 16 * 4096 + x / 16 + 1) % 9);
    }
    return costs;
}

enum class Change : std::uint8_t { none, moved_wall, added_wall, flipped_tile };

/// How many times as long A* takes as `auto`, once that is prepared. They take turns at each query.
double against_astar(const Map& map, const SolveOptions& options, Change change) {
    std::array solvers{Solver(map.maze.grid), Solver(map.maze.grid)};
    std::array both{options, options};
    both[0].algorithm = "astar";
    solvers[1].prepare(options);
    std::array<double, 2> seconds{};
    Random random(1);
    std::optional<Point> last;
    for (std::size_t i = 0; i < map.queries.size(); i += every) {
        const Scenario& query = map.queries[i];
        const Point tile = any_tile(solvers[0].grid(), random, change != Change::flipped_tile);
        std::array<double, 2> costs{};
        for (const int side : {0, 1}) {
            Solver& solver = solvers.at(side);
            seconds.at(side) += seconds_once([&] {
                if (last && change == Change::moved_wall) solver.set_wall(*last, false);
                if (change != Change::none) solver.set_wall(tile, solver.grid().is_floor(tile));
                if (solver.grid().is_wall(query.start) || solver.grid().is_wall(query.goal)) return;
                costs.at(side) =
                    cost_of(solver.solve(query.start, query.goal, both.at(side)).value_or(Route{}),
                            options.costs);
            });
        }
        last = tile;
        require(std::abs(costs[0] - costs[1]) < 1e-6, "the costs differ on " + map.name);
    }
    return seconds[0] / seconds[1];
}

/// How many times as long a new DistanceMap takes as the median update.
double against_a_new_map(const Map& map, int moves) {
    Grid grid = map.maze.grid;
    std::optional<DistanceMap> distances;
    const double whole = seconds_once(
        [&] { distances.emplace(grid, map.queries.back().goal, DistanceOptions{moves}); });
    Random random(1);
    std::vector<double> seconds(200);
    for (double& taken : seconds) {
        const Point tile = any_tile(grid, random, true);
        grid.set_wall(tile);
        taken = seconds_once([&] { distances->update(grid, tile); });
        grid.set_wall(tile, false);
        distances->update(grid, tile);
    }
    std::ranges::sort(seconds);
    return whole / seconds[seconds.size() / 2];
}

}  // namespace

void ground(const Inputs& inputs) {
    const std::vector<Map> maps = maps_of(inputs);
    for (const int moves : {4, 8}) {
        print_heading({fmt::format("{} moves", moves), "Costs", "A wall moved", "A wall added",
                       "A tile flipped", "`DistanceMap`"});
        std::array<double, 5> products{1, 1, 1, 1, 1};
        for (const Map& map : maps) {
            const Costs costs = patches(map.maze.grid);
            const std::array ratios{
                against_astar(map, {.moves = moves, .costs = &costs}, Change::none),
                against_astar(map, {.moves = moves}, Change::moved_wall),
                against_astar(map, {.moves = moves}, Change::added_wall),
                against_astar(map, {.moves = moves}, Change::flipped_tile),
                against_a_new_map(map, moves)};
            std::vector<std::string> row{map.name};
            for (std::size_t i = 0; i < ratios.size(); ++i) {
                row.push_back(times(ratios.at(i)));
                products.at(i) *= ratios.at(i);
            }
            print_row(row);
        }
        std::vector<std::string> means{"Geometric mean"};
        for (const double product : products)
            means.push_back(times(std::pow(product, 1.0 / static_cast<double>(maps.size()))));
        print_row(means);
    }
}

}  // namespace ratrun::bench
