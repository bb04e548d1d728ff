#pragma once

#include <optional>

#include "game/progress.hpp"

namespace ratrun::terminal {

/// Plays in the terminal until the player quits: straight on `first`, or else from the menu.
void play(std::optional<Stage> first);

}  // namespace ratrun::terminal
