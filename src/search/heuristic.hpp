#pragma once

#include <span>

#include "ratrun/solve.hpp"
#include "search/exact_cost.hpp"

namespace ratrun {

/// A guess at the steps from a tile to the nearest goal. GroundRules says what each is worth.
class Heuristic {
public:
    /// Throws Error for an unknown name or an impossible weight.
    explicit Heuristic(const SolveOptions& options);

    [[nodiscard]] bool can_overestimate() const { return can_overestimate_; }
    [[nodiscard]] ExactCost operator()(Point from, std::span<const Point> goals) const;

private:
    ExactCost (*distance_)(double longer, double shorter);
    bool can_overestimate_;
};

}  // namespace ratrun
