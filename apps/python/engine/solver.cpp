#include <mutex>

#include <nanobind/stl/shared_ptr.h>

#include "engine/search.hpp"
#include "engine/waiting.hpp"

namespace ratrun::python {
namespace {

/// Python's threads may share it.
class SharedSolver {
public:
    SharedSolver(const AnyMaze& maze, std::shared_ptr<Costs> costs)
        : solver_(maze.grid), costs_(std::move(costs)) {}

    /// Runs `work(solver, options)` while no other thread does.
    template <class Work>
    auto alone(const Search& search, std::size_t places, const Work& work) {
        std::unique_lock lock(mutex_, std::try_to_lock);
        if (!lock) wait_until([&] { return lock.try_lock_for(between_signals); });
        return interruptibly(places, [&](const Control& control) {
            SolveOptions options = search.with(control);
            options.costs = costs_.get();
            return work(solver_, options);
        });
    }
    [[nodiscard]] std::size_t places() const { return area(solver_.grid()); }

    using Ends = std::pair<Point, std::vector<Point>>;
    std::vector<Found> solve(const std::vector<Ends>& queries, const Search& search) {
        const auto routes = alone(
            search, places() * queries.size(), [&](Solver& solver, const SolveOptions& options) {
                std::vector<std::pair<std::optional<Route>, double>> all;
                for (const auto& [start, goals] : queries) {
                    if (options.control.stop.stop_requested()) throw Stopped();
                    auto& [route, cost] =
                        all.emplace_back(solver.solve_nearest(start, goals, options), 0);
                    if (route) cost = cost_of(*route, options.costs, options.body);
                }
                return all;
            });
        std::vector<Found> answers;
        answers.reserve(routes.size());
        for (const auto& [route, cost] : routes) answers.push_back(found(route, cost));
        return answers;
    }

    void set_cost(Point tile, double cost) {
        alone({}, 0, [&](Solver& solver, const SolveOptions&) {
            auto changed =
                costs_ ? costs_
                       : std::make_shared<Costs>(solver.grid().width(), solver.grid().height());
            changed->set(tile, cost);
            costs_ = std::move(changed);
        });
    }

    void take_over(SharedSolver& other) {
        other.alone({}, 0, [&](Solver& solver, const SolveOptions& options) {
            solver_ = solver;
            if (options.costs != nullptr) costs_ = std::make_shared<Costs>(*options.costs);
        });
    }

private:
    Solver solver_;
    std::shared_ptr<Costs> costs_;
    std::timed_mutex mutex_;
};

/// Python keeps its solver alive.
struct SharedSlices {
    SharedSolver& owner;
    Search search;
    SlicedSearch slices;

    std::pair<bool, Found> advance(std::size_t tiles) {
        const auto [is_done, route, cost] =
            owner.alone(search, tiles, [&](Solver&, const SolveOptions& options) {
                const bool has_answer = slices.advance(tiles);
                return std::tuple(
                    has_answer, slices.route(),
                    slices.route() ? cost_of(*slices.route(), options.costs, options.body) : 0);
            });
        return {is_done, found(route, cost)};
    }
};

}  // namespace

void bind_solver(nb::module_& module) {
    using Options = const SolveOptions&;
    nb::class_<SharedSolver>(module, "Solver")
        .def(nb::init<const AnyMaze&, std::shared_ptr<Costs>>(), nb::arg(), nb::arg().none())
        .def("take_over", &SharedSolver::take_over)
        .def("solve", &SharedSolver::solve)
        .def("set_cost", &SharedSolver::set_cost)
        .def("set_wall",
             [](SharedSolver& self, Point tile, bool wall) {
                 self.alone({}, 0, [&](Solver& solver, Options) { solver.set_wall(tile, wall); });
             })
        .def("build_index",
             [](SharedSolver& self, int moves) {
                 return self.alone({}, self.places(), [&](Solver& solver, Options options) {
                     return solver.build_index(moves, options.control);
                 });
             })
        .def("prepare",
             [](SharedSolver& self, const Search& search) {
                 return self.alone(search, self.places(), [](Solver& solver, Options options) {
                     return solver.prepare(options);
                 });
             })
        .def("reaches",
             [](SharedSolver& self, Point start, Point goal, const Search& search) {
                 return self.alone(search, 0, [&](Solver& solver, Options options) {
                     return solver.reaches(start, goal, options);
                 });
             })
        .def("would_cut",
             [](SharedSolver& self, Point tile, Point start, Point goal, const Search& search) {
                 return self.alone(search, 0, [&](Solver& solver, Options options) {
                     return solver.would_cut(tile, start, goal, options);
                 });
             })
        .def("within",
             [](SharedSolver& self, Point start, double budget, const Search& search) {
                 return self.alone(search, self.places(), [&](Solver& solver, Options options) {
                     std::vector<std::pair<Point, double>> costs;
                     for (const ReachedPlace& place : solver.within(start, budget, options))
                         costs.emplace_back(place.at, place.cost);
                     return costs;
                 });
             })
        .def("maze",
             [](SharedSolver& self) {
                 return self.alone({}, 0,
                                   [](Solver& solver, Options) { return AnyMaze(solver.grid()); });
             })
        .def("costs", [](SharedSolver& self) {
            return self.alone({}, 0, [](Solver&, Options options) {
                return options.costs != nullptr ? std::optional(*options.costs) : std::nullopt;
            });
        });
    nb::class_<SharedSlices>(module, "Slices")
        .def(
            "__init__",
            [](SharedSlices* self, SharedSolver& owner, Point start, Point goal,
               const Search& search) {
                new (self) SharedSlices{
                    owner, search, owner.alone(search, 0, [&](Solver& solver, Options options) {
                        return SlicedSearch(solver, start, goal, options);
                    })};
            },
            nb::keep_alive<1, 2>())
        .def("advance", &SharedSlices::advance);
}

}  // namespace ratrun::python
