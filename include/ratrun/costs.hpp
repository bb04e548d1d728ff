#pragma once

#include <vector>

#include "ratrun/maze.hpp"

namespace ratrun {

/// What it costs to enter each tile: a move costs its length times that. Searches are right to the
/// precision of a double.
class Costs {
public:
    static constexpr double most = 1e9;

    /// All 1.
    Costs(int width, int height);

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    /// `p` must be within it.
    [[nodiscard]] double at(Point p) const {
        return costs_[static_cast<std::size_t>(p.y) * width_ + p.x];
    }
    /// Throws Error for a place outside, or unless the cost is above 0 and up to `most`.
    void set(Point p, double cost);

    /// No cost lies outside these.
    [[nodiscard]] double lower_bound() const {
        return unset_ > 0 && lowest_set_ > 1 ? 1 : lowest_set_;
    }
    [[nodiscard]] double upper_bound() const { return highest_; }

private:
    friend class GroundRules;

    int width_;
    int height_;
    std::vector<double> costs_;
    std::vector<bool> is_set_;
    std::size_t unset_;
    double lowest_set_ = most;
    double highest_ = 1;
    double scale_ = 1;  // a power of ten that makes every cost whole, or infinity
};

/// The lengths of its moves, a diagonal being √2, each times the cost of the tile entered.
[[nodiscard]] double cost_of(const Route& route, const Costs* costs = nullptr);

}  // namespace ratrun
