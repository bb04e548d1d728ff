#pragma once

#include "game/level_file.hpp"
#include "game/progress.hpp"
#include "game/prover.hpp"
#include "support/app.hpp"

// A promise's test is never edited, and one reads a game on cells in the shape that 1.1 had for it.

namespace ratrun {

struct ReleasedGame {
    ReleasedGame(const SavedGame& game)
        : stage{game.stage.level->maze.cells},
          walked(
              route_of(game.stage.level->maze, game.stage.level->maze.start, game.moves).points) {}

    struct {
        SharedCells cells;
    } stage;
    std::vector<Point> walked;
};

}  // namespace ratrun

#define SavedGame ReleasedGame  // NOLINT(readability-identifier-naming)
