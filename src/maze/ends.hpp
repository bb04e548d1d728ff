#pragma once

#include <span>

#include "ratrun/maze.hpp"

namespace ratrun {

/// Throws Error unless there is a goal and every end is on floor.
void check_ends(const Grid& grid, Point start, std::span<const Point> goals,
                bool goals_may_be_walls = false);

void check_goals(const Grid& grid, std::span<const Point> goals, bool may_be_walls = false);

inline void check_ends(const Maze& maze) {
    check_ends(maze.grid, maze.start, maze.goals);
}

}  // namespace ratrun
