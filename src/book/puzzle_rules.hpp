#pragma once

#include "game/level.hpp"

namespace ratrun {

/// A sentence for each kind of piece in a level, translated, with the least familiar first.
std::vector<std::string> rules_of_pieces(const Level& level);

}  // namespace ratrun
