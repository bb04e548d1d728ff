#pragma once

#include <compare>
#include <numbers>

namespace ratrun {

/// straight + diagonal × √2. The parts are added up separately, so where they are whole numbers
/// nothing is rounded, and two routes of the same cost are equal whatever the order of their moves.
struct ExactCost {
    double straight = 0;
    double diagonal = 0;

    [[nodiscard]] double value() const { return straight + std::numbers::sqrt2 * diagonal; }

    friend ExactCost operator+(ExactCost a, ExactCost b) {
        return {a.straight + b.straight, a.diagonal + b.diagonal};
    }
    friend ExactCost operator*(ExactCost a, double factor) {
        return {a.straight * factor, a.diagonal * factor};
    }
    friend bool operator==(ExactCost, ExactCost) = default;

    friend std::partial_ordering operator<=>(ExactCost a, ExactCost b) {
        return a.straight - b.straight <=> std::numbers::sqrt2 * (b.diagonal - a.diagonal);
    }
};

}  // namespace ratrun
