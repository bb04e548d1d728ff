#pragma once

#include <cmath>
#include <compare>
#include <cstdint>
#include <numbers>

namespace ratrun {

/// straight + diagonal × √2, in whole units, so that adding and comparing never round.
struct ExactCost {
    std::int64_t straight = 0;
    std::int64_t diagonal = 0;

    [[nodiscard]] double value() const {
        return static_cast<double>(straight) + std::numbers::sqrt2 * static_cast<double>(diagonal);
    }

    friend ExactCost operator+(ExactCost a, ExactCost b) {
        return {a.straight + b.straight, a.diagonal + b.diagonal};
    }
    friend bool operator==(ExactCost, ExactCost) = default;

    friend std::strong_ordering operator<=>(ExactCost a, ExactCost b) {
        // x < y√2 exactly when x|x| < 2y|y|.
        __extension__ using Wide = __int128;
        const std::int64_t x = a.straight - b.straight;
        const std::int64_t y = b.diagonal - a.diagonal;
        return Wide{x} * std::abs(x) <=> 2 * Wide{y} * std::abs(y);
    }
};

}  // namespace ratrun
