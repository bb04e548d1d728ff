#pragma once

#include "ratrun/maze.hpp"

namespace ratrun::cli {

/// Draws a maze on the terminal in square-looking blocks, as large as its width allows.
void draw_blocks(const Maze& maze, const Route& route = {});

}  // namespace ratrun::cli
