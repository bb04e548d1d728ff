#pragma once

#include "game/rules.hpp"

namespace ratrun {

/// How much a level makes a player think.
struct Depth {
    int par = -1;  ///< Negative if it cannot be won, or not within the budget.
    /// A detour is an unbroken run of moves that make the Walk longer, waits aside. This is the
    /// fewest in any solution at par.
    int detours = 0;
    std::size_t positions = 0;  ///< That were searched.
};

Depth depth_of(const Level& level, std::size_t most_positions);

/// The level with one piece or patrol taken away, for each of them but sleepers.
std::vector<Level> each_without_a_piece(const Level& level);

}  // namespace ratrun
