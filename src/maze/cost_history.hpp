#pragma once

#include <optional>

#include "ratrun/costs.hpp"

namespace ratrun {

/// The engine's access to what Costs know of themselves, so that an index can follow their changes.
struct CostHistory {
    /// Equal only for Costs that have had the same changes.
    static std::uint64_t revision(const Costs& costs) { return costs.revision_; }
    /// Nothing if they never had that revision, or too long ago.
    static std::optional<std::vector<Point>> changed_since(const Costs& costs,
                                                           std::uint64_t revision);
    /// A power of ten that makes every cost whole, or infinity.
    static double scale(const Costs& costs);
};

/// Of the tiles under a body with its top left there.
double dearest_under(const Costs& costs, Point place, int body);

}  // namespace ratrun
