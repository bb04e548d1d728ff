#pragma once

#include <memory>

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

}  // namespace ratrun::python
