#pragma once

#include "vision/signs.hpp"

namespace ratrun {

struct EndGuess {
    std::vector<Point> ends;  ///< The start and the goal.
    bool is_sure = false;
    bool is_marked = false;
};

EndGuess guess_ends(const Walls& walls, const Arena& arena, const Signs& signs);

}  // namespace ratrun
