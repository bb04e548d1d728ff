#pragma once

#include <array>
#include <string_view>

#include "any/any_maze.hpp"

namespace ratrun {

enum class Band : std::uint8_t { easy, medium, hard, expert };
inline constexpr std::array<std::string_view, 4> band_names{"easy", "medium", "hard", "expert"};

constexpr Band band_for_waste(std::size_t steps) {
    return steps < 20    ? Band::easy
           : steps < 120 ? Band::medium
           : steps < 400 ? Band::hard
                         : Band::expert;
}

/// What a solver meets. Steps and depths are in cells if the maze has thin walls.
struct Difficulty {
    std::size_t forks = 0;    ///< Places on the shortest route where another way leads off.
    std::size_t deepest = 0;  ///< Of those wrong turns.
    /// The sum of their depths, less one each, since a stub of one cell is seen at a glance.
    std::size_t score = 0;
    std::size_t wasted = 0;  ///< The steps that a pencil takes beyond the shortest route.
    double detour = 1;       ///< The shortest route, over the straight line between its ends.

    [[nodiscard]] Band band() const { return detour < 2 ? Band::easy : band_for_waste(wasted); }
};

// `route` is a shortest one.
Difficulty difficulty_of(const Maze& maze, const Route& route, const Control& control = {});
Difficulty difficulty_of(const CellMaze& maze, const Route& route, const Control& control = {});
inline Difficulty difficulty_of(const AnyMaze& maze, const Route& route,
                                const Control& control = {}) {
    return maze.cells ? difficulty_of(maze.as_cells(), route, control)
                      : difficulty_of(maze.tiles(), route, control);
}

}  // namespace ratrun
