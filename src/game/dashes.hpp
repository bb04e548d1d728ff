#pragma once

#include "game/rules.hpp"

/// Several moves for one gesture. All stop short of being caught or cornered.
namespace ratrun {

/// Along the corridor, round its bends, to the next fork, cheese or dead end.
std::vector<Move> run_to_fork(const Level& level, State state, Move first);

/// The shortest way to a tile; nothing if there is none within a few screens.
std::vector<Move> walk_to_tile(const Level& level, State state, Point tile);

}  // namespace ratrun
