#pragma once

#include <memory>

#include <nanobind/stl/tuple.h>

#include "engine/binding.hpp"
#include "ratrun/solve.hpp"

namespace ratrun::python {

/// Options that own their costs.
struct Search {
    SolveOptions options;
    std::shared_ptr<Costs> costs{};

    [[nodiscard]] SolveOptions with(const Control& control) const {
        SolveOptions whole = options;
        whole.control = control;
        whole.costs = costs.get();
        return whole;
    }
};

/// A route's points, its cost, whether it reached a goal, and its waypoints.
using Found = std::optional<std::tuple<nb::bytes, double, bool, nb::bytes>>;

inline Found found(const std::optional<Route>& route, double cost) {
    return route
               ? Found({bytes_of(route->points), cost, route->reached, bytes_of(route->waypoints)})
               : std::nullopt;
}

void bind_solver(nb::module_& module);

}  // namespace ratrun::python
