#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "maze/compiler.hpp"
#include "maze/geometry.hpp"

namespace ratrun {

/// The usual case, in which the Manhattan distance is all there is to know.
struct OneGoal {
    Point goal;

    [[nodiscard]] bool contains(Point p) const { return p == goal; }
    [[nodiscard]] int distance(Point p) const { return manhattan(p, goal); }

    /// A step adds nothing to F = G + H if it leads towards the goal, and otherwise this.
    static constexpr int least_rise = 2;

    /// Calls `visit(direction, rise)` for each step, with what it adds to F.
    RATRUN_INLINE void for_each_step(Point p, const auto& visit) const {
        const auto along = [&](int from, int to, int forward) RATRUN_INLINE_LAMBDA {
            if (from < to) {
                visit(forward, 0);
                visit(forward + 2, 2);
            } else if (from > to) {
                visit(forward, 2);
                visit(forward + 2, 0);
            } else {
                visit(forward, 2);
                visit(forward + 2, 2);
            }
        };
        along(p.x, goal.x, 0);
        along(p.y, goal.y, 1);
    }
};

class SeveralGoals {
public:
    explicit SeveralGoals(std::span<const Point> goals)
        : goals_(goals.begin(), goals.end()), low_(goals[0]), high_(goals[0]) {
        std::ranges::sort(goals_, in_reading_order);
        for (const Point goal : goals) {
            low_ = {std::min(low_.x, goal.x), std::min(low_.y, goal.y)};
            high_ = {std::max(high_.x, goal.x), std::max(high_.y, goal.y)};
        }
    }

    [[nodiscard]] bool contains(Point p) const {
        return std::ranges::binary_search(goals_, p, in_reading_order);
    }
    /// Many are estimated by the box round them all, which costs the same for any number.
    [[nodiscard]] bool are_many() const { return goals_.size() > 16; }
    [[nodiscard]] Point nearest_in_box(Point p) const {
        return {std::clamp(p.x, low_.x, high_.x), std::clamp(p.y, low_.y, high_.y)};
    }
    [[nodiscard]] int distance(Point p) const {
        if (are_many()) return manhattan(p, nearest_in_box(p));
        int nearest = 2 * max_side;
        for (const Point goal : goals_) nearest = std::min(nearest, manhattan(p, goal));
        return nearest;
    }

    static constexpr int least_rise = 1;

    void for_each_step(Point p, const auto& visit) const {
        const int h = distance(p);
        for (int direction = 0; direction < 4; ++direction)
            visit(direction, 1 + distance(p + directions[direction]) - h);
    }

private:
    std::vector<Point> goals_;
    Point low_;
    Point high_;
};

}  // namespace ratrun
