#pragma once

#include <array>
#include <span>

#include "ratrun/control.hpp"
#include "ratrun/maze.hpp"

namespace ratrun {

/// Which places can reach which, kept up to date as walls come and go.
class Regions {
public:
    Regions(const Grid& places, bool joins_diagonals);

    /// False if either is a wall, or outside.
    [[nodiscard]] bool joins(Point a, Point b);
    void open(Point place);
    /// Takes time for the smaller side of a cut, or for the way round if it makes none.
    void close(Point place);

    /// The places that the start reaches and that are nearest to a goal in a straight line.
    [[nodiscard]] std::vector<Point> nearest_to(std::span<const Point> goals, Point start,
                                                const Control& control);

    /// Whether its upkeep, since it was last asked anything, has cost more than a new one would.
    [[nodiscard]] bool is_a_burden() const {
        return upkeep_ > 4 * labels_.size() || parents_.size() > 2 * labels_.size();
    }
    [[nodiscard]] std::size_t bytes() const {
        return sizeof(Label) * (labels_.size() + parents_.size());
    }

private:
    using Label = std::uint32_t;  // 0 for a wall

    [[nodiscard]] std::size_t index_of(Point place) const {
        return (place.y + 1) * stride_ + place.x + 1;
    }
    [[nodiscard]] std::span<const std::ptrdiff_t> steps() const {
        return std::span(steps_).first(joins_diagonals_ ? 8 : 4);
    }
    Label new_label();
    Label root(Label label);
    Label region_of(Point place);

    Point size_;
    std::size_t stride_;
    bool joins_diagonals_;
    std::array<std::ptrdiff_t, 8> steps_{};
    std::vector<Label> labels_;      // with a wall all round
    std::vector<Label> parents_{0};  // labels that have been merged lead to one root
    std::size_t upkeep_ = 0;
};

}  // namespace ratrun
