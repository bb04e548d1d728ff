#pragma once

#include "game/game.hpp"
#include "terminal/display.hpp"

namespace ratrun::terminal {

/// Draws the maze between two lines of the terminal: whole if it fits, or else round the hero.
void draw_maze(Display& display, const Game& game, bool trail, int top, int bottom);

/// What the letters in this level mean.
std::string legend(const Level& level);

}  // namespace ratrun::terminal
