#include "game/walk.hpp"

#include <algorithm>

#include "maze/geometry.hpp"

namespace ratrun {
namespace {

std::vector<int> distances_from(const Grid& grid, Point source) {
    std::vector<int> distance(area(grid), Walk::endless);
    std::vector<Point> queue{source};
    distance[index_of(grid, source)] = 0;
    for (std::size_t i = 0; i < queue.size(); ++i) {
        const Point at = queue[i];
        for (const Point step : directions) {
            if (grid.is_wall(at + step) || distance[index_of(grid, at + step)] != Walk::endless)
                continue;
            distance[index_of(grid, at + step)] = distance[index_of(grid, at)] + 1;
            queue.push_back(at + step);
        }
    }
    return distance;
}

}  // namespace

// Held and Karp's method for the shortest tour: each set builds on the smaller ones.
Walk::Walk(const Level& level) : level_(level) {
    const std::vector<Point>& goals = level.maze.goals;
    for (const Point goal : goals) to_goal_.push_back(distances_from(level.maze.grid, goal));
    for (unsigned left = 0; left < 1U << goals.size(); ++left) {
        for (const Point goal : goals) tours_.push_back(level.gather_all ? from(goal, left) : 0);
    }
}

int Walk::from(Point tile, unsigned left) const {
    int fewest = left == 0 ? 0 : endless;
    for (std::size_t goal = 0; goal < to_goal_.size(); ++goal) {
        if ((left >> goal & 1) == 0) continue;
        fewest = std::min(fewest, to_goal_[goal][index_of(level_.maze.grid, tile)] +
                                      tours_[(left ^ 1U << goal) * to_goal_.size() + goal]);
    }
    return fewest;
}

int Walk::operator()(const State& state) const {
    return from(state.hero, ~unsigned{state.eaten} & ((1U << to_goal_.size()) - 1));
}

}  // namespace ratrun
