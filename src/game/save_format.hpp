#pragma once

#include <array>

#include "game/progress.hpp"

/// The parts of a save file that a game on the shelf is made of too.
namespace ratrun {

/// In the order of Mode and of Help.
inline constexpr std::array<std::string_view, 5> mode_names{"campaign", "classic", "custom",
                                                            "puzzle", "daily"};
inline constexpr std::array<std::string_view, 4> help_names{"none", "nudge", "hint", "auto-walk"};

/// Whether its mode has a stage of its number.
bool has_possible_number(const Stage& stage);

/// All of a stage but its mode, number and name, as JSON.
std::string board_text(const Stage& stage);
/// Throws Error if the text is damaged.
Stage with_board(Stage heading, std::string_view text);

/// A letter for each move.
std::string moves_text(const std::vector<Move>& moves);
/// Makes these moves from the start, for as long as the rules allow. Returns whether that was all.
bool make_moves(SavedGame& game, std::string_view letters);

}  // namespace ratrun
