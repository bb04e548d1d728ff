#include <cmath>
#include <mutex>

#include <nanobind/stl/shared_ptr.h>

#include "engine/search.hpp"
#include "engine/waiting.hpp"
#include "maze/say.hpp"

namespace ratrun::python {
namespace {

/// A route's points and its cost.
using Found = std::optional<std::pair<nb::bytes, double>>;

Found found(const std::optional<Route>& route, double cost) {
    return route ? Found({bytes_of(route->points), cost}) : std::nullopt;
}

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
    return found(route, route ? cost_of(maze, *route, search.costs.get()) : 0);
}

/// Python's threads may share it.
class SharedSolver {
public:
    SharedSolver(const AnyMaze& maze, std::shared_ptr<Costs> costs)
        : solver_(maze.grid), costs_(std::move(costs)), places_(area(maze.grid)) {}

    Found solve(Point start, const std::vector<Point>& goals, const Search& search) {
        double cost = 0;
        const std::optional<Route> route = alone(places_, [&](const Control& control) {
            SolveOptions options = search.with(control);
            options.costs = costs_.get();
            std::optional<Route> best = solver_.solve_nearest(start, goals, options);
            if (best) cost = cost_of(*best, costs_.get());
            return best;
        });
        return found(route, cost);
    }

    void set_wall(Point tile, bool wall) {
        alone(0, [&](const Control&) { solver_.set_wall(tile, wall); });
    }

    void set_cost(Point tile, double cost) {
        alone(0, [&](const Control&) {
            auto changed =
                costs_ ? costs_
                       : std::make_shared<Costs>(solver_.grid().width(), solver_.grid().height());
            changed->set(tile, cost);
            costs_ = std::move(changed);
        });
    }

    std::size_t build_index(int moves) {
        return alone(places_,
                     [&](const Control& control) { return solver_.build_index(moves, control); });
    }

    AnyMaze maze() {
        return alone(0, [&](const Control&) { return Maze{solver_.grid()}; });
    }

    std::optional<Costs> costs() {
        return alone(
            0, [&](const Control&) { return costs_ ? std::optional(*costs_) : std::nullopt; });
    }

private:
    template <class Work>
    std::invoke_result_t<Work, Control> alone(std::size_t places, const Work& work) {
        std::unique_lock lock(mutex_, std::try_to_lock);
        if (!lock) wait_until([&] { return lock.try_lock_for(between_signals); });
        return interruptibly(places, work);
    }

    Solver solver_;
    std::shared_ptr<Costs> costs_;
    std::size_t places_;
    std::timed_mutex mutex_;
};

std::pair<nb::bytes, nb::bytes> distance_tables(const AnyMaze& maze, const Search& search) {
    std::vector<double> distances;
    std::vector<Point> next;
    interruptibly(area(maze.grid), [&](const Control& control) {
        const DistanceMap map =
            distances_in(maze, {search.options.moves, search.costs.get(), control});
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
                double weight, std::string ties) {
                 new (self) Search{{std::move(algorithm),
                                    {},
                                    {},
                                    moves,
                                    nullptr,
                                    std::move(heuristic),
                                    weight,
                                    std::move(ties)}};
             })
        .def("over",
             [](const Search& search, std::shared_ptr<Costs> costs) {
                 return Search{search.options, std::move(costs)};
             })
        .def("is_cheapest", [](const Search& search) { return promises_cheapest(search.with({})); })
        .def("solve", solve_once);
    nb::class_<SharedSolver>(module, "Solver")
        .def(nb::init<const AnyMaze&, std::shared_ptr<Costs>>(), nb::arg(), nb::arg().none())
        .def("solve", &SharedSolver::solve)
        .def("set_wall", &SharedSolver::set_wall)
        .def("set_cost", &SharedSolver::set_cost)
        .def("build_index", &SharedSolver::build_index)
        .def("maze", &SharedSolver::maze)
        .def("costs", &SharedSolver::costs);
    module.def("distances", distance_tables);
}

}  // namespace ratrun::python
