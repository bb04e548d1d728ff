#pragma once

#include "game/game.hpp"

namespace ratrun {

/// The position in words, for a screen reader: where the hero is, the open ways, what is near, or
/// how it ended.
std::string spoken_position(const Game& game, const std::string& goal);

}  // namespace ratrun
