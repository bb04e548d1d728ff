#pragma once

#include <array>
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

    /// The lowest and the highest of them.
    [[nodiscard]] double lower_bound() const { return spans_.back()[0].lowest; }
    [[nodiscard]] double upper_bound() const { return spans_.back()[0].highest; }

private:
    friend struct CostHistory;

    struct Span {
        double lowest = 1;
        double highest = 1;
    };
    struct Change {
        std::uint64_t revision;  ///< Before it.
        Point at;
    };

    void update_spans(std::size_t index);

    int width_;
    int height_;
    std::vector<double> costs_;
    std::vector<std::vector<Span>>
        spans_;  // of runs of costs, of runs of those, and so on up to one
    std::array<std::size_t, 11> with_decimals_{};  // how many need 0 to 9 places, or more
    std::uint64_t revision_;                       // a hash of every change so far
    std::vector<Change> changes_;                  // the latest
};

/// The lengths of its moves, a diagonal being √2, each times the cost of the tile entered: for a
/// wider walker, the dearest tile under its body.
[[nodiscard]] double cost_of(const Route& route, const Costs* costs = nullptr, int body = 1);

}  // namespace ratrun
