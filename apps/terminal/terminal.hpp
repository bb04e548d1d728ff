#pragma once

#include <optional>

#include "open/open_maze.hpp"

namespace ratrun::terminal {

/// Plays in the terminal until the player quits: straight on `first`, or else from the menu.
void play(const std::optional<Stage>& first, const std::vector<Message>& notes);

}  // namespace ratrun::terminal
