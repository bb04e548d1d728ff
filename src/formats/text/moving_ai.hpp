#pragma once

#include <string_view>
#include <vector>

#include "maze/geometry.hpp"

namespace ratrun {

struct Scenario {
    Point start;
    Point goal;
    double optimum = 0;  ///< With eight moves, as the file states it.
};

/// The queries of a Moving AI `.scen` file. Throws Error unless all fit the maze.
std::vector<Scenario> read_scenarios(std::string_view text, const Maze& maze);

}  // namespace ratrun
