#include <cmath>

#include <nanobind/stl/shared_ptr.h>

#include "engine/search.hpp"
#include "engine/waiting.hpp"
#include "maze/say.hpp"

namespace ratrun::python {
namespace {

/// Those on walls are never used, so they may be anything.
std::shared_ptr<Costs> costs_of_table(const AnyMaze& maze, const Table<double>& table) {
    const Grid& grid = maze.grid;
    if (std::cmp_not_equal(table.shape(0), grid.height()) ||
        std::cmp_not_equal(table.shape(1), grid.width()))
        throw nb::value_error("costs must have the same shape as the walls");
    auto costs = std::make_shared<Costs>(grid.width(), grid.height());
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            const double cost = table(y, x);
            if (grid.is_floor({x, y}) || (cost > 0 && cost <= Costs::most))
                costs->set({x, y}, cost);
        }
    }
    return costs;
}

Found solve_once(const Search& search, const AnyMaze& maze) {
    const std::optional<Route> route = interruptibly(
        area(maze.grid), [&](const Control& control) { return solve(maze, search.with(control)); });
    return found(route, route ? cost_of(maze, *route, search.costs.get(), search.options.body) : 0);
}

std::pair<nb::bytes, nb::bytes> distance_tables(const AnyMaze& maze, const Search& search) {
    std::vector<double> distances;
    std::vector<Point> next;
    interruptibly(area(maze.grid), [&](const Control& control) {
        const DistanceMap map =
            distances_in(maze, {search.options.moves, search.costs.get(), control,
                                search.options.corners, search.options.body});
        distances.reserve(area(maze.grid));
        next.reserve(area(maze.grid));
        for (int y = 0; y < maze.grid.height(); ++y) {
            for (int x = 0; x < maze.grid.width(); ++x) {
                distances.push_back(map.distance({x, y}).value_or(INFINITY));
                next.push_back(map.next({x, y}).value_or(Point{-1, -1}));
            }
        }
    });
    return {bytes_of(distances), bytes_of(next)};
}

}  // namespace

void bind_searches(nb::module_& module) {
    nb::class_<Costs>(module, "Costs")
        .def_static("of", costs_of_table)
        .def("values", [](const Costs& costs) {
            std::vector<double> values;
            for (int y = 0; y < costs.height(); ++y) {
                for (int x = 0; x < costs.width(); ++x) values.push_back(costs.at({x, y}));
            }
            return bytes_of(values);
        });
    nb::class_<Search>(module, "Search")
        .def("__init__",
             [](Search* self, std::string algorithm, int moves, std::string heuristic,
                double weight, std::string ties, std::string corners, int body, bool nearest,
                bool smooth, bool repeatable) {
                 new (self) Search{{std::move(algorithm),
                                    {},
                                    {},
                                    moves,
                                    nullptr,
                                    std::move(heuristic),
                                    weight,
                                    std::move(ties),
                                    std::move(corners),
                                    body,
                                    nearest,
                                    smooth,
                                    repeatable}};
             })
        .def("over",
             [](const Search& search, std::shared_ptr<Costs> costs) {
                 return Search{search.options, std::move(costs)};
             })
        .def("is_cheapest", [](const Search& search) { return promises_cheapest(search.with({})); })
        .def("solve", solve_once)
        .def("solve_towards", [](const Search& search, AnyMaze maze, std::vector<Point> goals) {
            maze.goals = std::move(goals);
            return solve_once(search, maze);
        });
    bind_solver(module);
    module.def("line_of_sight", [](const AnyMaze& maze, Point from, Point to, int body) {
        return has_line_of_sight(maze.tiles().grid, from, to, body);
    });
    module.def("distances", distance_tables);
}

}  // namespace ratrun::python
