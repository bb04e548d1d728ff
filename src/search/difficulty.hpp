#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "ratrun/control.hpp"

namespace ratrun {

enum class Band : std::uint8_t { easy, medium, hard, expert };

inline constexpr std::array<std::string_view, 4> band_names{"easy", "medium", "hard", "expert"};

/// What a solver meets along the shortest route. Depths are in cells if the maze has thin walls.
struct Difficulty {
    std::size_t forks = 0;    ///< Places on the route where another way leads off.
    std::size_t deepest = 0;  ///< Of those wrong turns.
    /// The sum of their depths, less one each, since a stub of one cell is seen at a glance.
    std::size_t score = 0;

    [[nodiscard]] Band band() const {
        return score < 20    ? Band::easy
               : score < 100 ? Band::medium
               : score < 300 ? Band::hard
                             : Band::expert;
    }
};

Difficulty difficulty_of(const Maze& maze, const Route& route, const Control& control = {});

}  // namespace ratrun
