#pragma once

#include "flows/host.hpp"
#include "game/game.hpp"
#include "store/players.hpp"

/// What is said about a game, translated.
namespace ratrun {

std::string stage_title(const Stage& stage);
/// Minutes and seconds.
std::string clock_text(std::chrono::milliseconds time);
/// The line under the maze: the advice if there is any, or else the level's tip.
/// `goal` is what the theme calls its goal.
std::string guidance(const Game& game, const Settings& settings, const std::string& goal,
                     Abilities can);
/// The position in words, for a screen reader: where the hero is, the open ways, what is near, or
/// how it ended.
std::string spoken_position(const Game& game, const std::string& goal);
/// The arrow, or the two at once, that lead to a neighbour.
std::vector<Action> arrows_for(const AnyMaze& maze, Point place, Point next);
/// Such as "Up + Left".
std::string action_labels(const std::vector<Action>& actions);
std::string help_text(Help help);
/// Three stars, full or hollow, or a tick for a win with help.
std::string stars_text(const Score& score);
std::string grade_label(Grade grade);
std::string player_name(const Player& player);
std::string steps_text(const Score& score);
std::string goals_text(const Game& game);
std::string result_heading(const Game& game);

}  // namespace ratrun
