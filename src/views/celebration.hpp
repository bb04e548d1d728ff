#pragma once

#include "game/game.hpp"
#include "views/theme.hpp"

/// The pictures of a game that is won, so many seconds after its card came up.
namespace ratrun {

inline constexpr double celebration_seconds = 4;

/// The stars, between the hero and the prize.
void draw_trophy(Canvas& canvas, Vec size, const Score& score, Sprite prize, double seconds,
                 const Theme& theme);

/// The player's route once more, over a bar on which par is flagged. What came after par is red.
/// The best route is not shown, since it would spoil another try. `key` is as for a layer.
void draw_race(Canvas& canvas, Vec size, const Game& game, double seconds, std::uint64_t key,
               const Theme& theme);

}  // namespace ratrun
