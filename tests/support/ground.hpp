#pragma once

#include <cmath>
#include <map>

#include "maze/geometry.hpp"
#include "ratrun/costs.hpp"

namespace ratrun {

inline bool may_move(const Grid& grid, Point from, Point to, int moves) {
    const bool is_near = from != to && std::abs(from.x - to.x) <= 1 && std::abs(from.y - to.y) <= 1;
    return is_near && (moves == 8 || manhattan(from, to) == 1) && grid.is_floor(from) &&
           grid.is_floor(to) && grid.is_floor({from.x, to.y}) && grid.is_floor({to.x, from.y});
}

/// From each tile to the nearest goal, by Dijkstra's algorithm in doubles.
inline std::vector<double> plain_distances(const Maze& maze, int moves, const Costs* costs) {
    std::vector<double> best(area(maze.grid), INFINITY);
    std::multimap<double, Point> frontier;
    for (const Point goal : maze.goals) frontier.emplace(0, goal);
    for (; !frontier.empty(); frontier.erase(frontier.begin())) {
        const auto [distance, to] = *frontier.begin();
        if (std::isfinite(best[index_of(maze.grid, to)])) continue;
        best[index_of(maze.grid, to)] = distance;
        for (int i = 0; i < 9; ++i) {
            const Point from = to + Point{i % 3 - 1, i / 3 - 1};
            if (may_move(maze.grid, from, to, moves) &&
                !std::isfinite(best[index_of(maze.grid, from)]))
                frontier.emplace(distance + std::sqrt(manhattan(from, to)) *
                                                (costs != nullptr ? costs->at(to) : 1),
                                 from);
        }
    }
    return best;
}

}  // namespace ratrun
