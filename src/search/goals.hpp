#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "maze/geometry.hpp"

namespace ratrun {

/// The usual case, in which the Manhattan distance is all there is to know.
struct OneGoal {
    Point goal;

    [[nodiscard]] bool contains(Point p) const { return p == goal; }
    [[nodiscard]] int distance(Point p) const { return manhattan(p, goal); }
    /// How much a step adds to F = G + H: nothing if it leads towards the goal, else 2.
    [[nodiscard]] int rise(Point p, int direction) const {
        const Point step = directions[direction];
        return (goal.x - p.x) * step.x + (goal.y - p.y) * step.y > 0 ? 0 : 2;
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
    /// To the nearest goal; with many, to the box round them all, which costs the same for any
    /// number.
    [[nodiscard]] int distance(Point p) const {
        if (goals_.size() > 16) {
            return manhattan(p,
                             {std::clamp(p.x, low_.x, high_.x), std::clamp(p.y, low_.y, high_.y)});
        }
        int nearest = 2 * max_side;
        for (const Point goal : goals_) nearest = std::min(nearest, manhattan(p, goal));
        return nearest;
    }
    [[nodiscard]] int rise(Point p, int direction) const {
        return 1 + distance(p + directions[direction]) - distance(p);
    }

private:
    std::vector<Point> goals_;
    Point low_;
    Point high_;
};

}  // namespace ratrun
