#pragma once

#include <span>

#include "ratrun/solve.hpp"
#include "search/exact_cost.hpp"

namespace ratrun {

/// A guess at the cost from a tile to the nearest goal: a distance, times the cheapest cost and a
/// weight.
class Heuristic {
public:
    /// Throws Error for an unknown name or an impossible weight.
    explicit Heuristic(const SolveOptions& options);

    [[nodiscard]] bool can_overestimate() const { return can_overestimate_; }
    [[nodiscard]] ExactCost operator()(Point from, std::span<const Point> goals,
                                       std::int64_t cheapest) const;

private:
    ExactCost (*distance_)(std::int64_t longer, std::int64_t shorter, std::int64_t unit);
    double weight_;
    bool can_overestimate_;
};

}  // namespace ratrun
