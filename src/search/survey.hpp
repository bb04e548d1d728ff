#pragma once

#include "ratrun/cells.hpp"

namespace ratrun {

/// The shape of a maze's floor.
struct Survey {
    std::size_t floor = 0;    ///< In the maze's own unit, like `dead_ends`.
    std::size_t regions = 0;  ///< Parts that are cut off from each other.
    std::size_t loops = 0;    ///< Passages that could be closed without cutting anything off.
    std::size_t dead_ends = 0;

    /// Exactly one way between any two places.
    [[nodiscard]] bool is_perfect() const { return regions == 1 && loops == 0; }
};

Survey survey(const Maze& maze, const Control& control = {});
Survey survey(const CellMaze& maze, const Control& control = {});

}  // namespace ratrun
