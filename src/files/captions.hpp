#pragma once

#include <QString>

#include "files/settings.hpp"
#include "game/game.hpp"

/// What both front ends say about a game, translated.
namespace ratrun {

QString stage_title(const Stage& stage);

/// Minutes and seconds.
QString clock_text(std::chrono::milliseconds time);

/// The line under the maze: the advice if there is any, or else the level's tip.
/// `goal` is what the theme calls its goal.
QString guidance(const Game& game, const Settings& settings, const QString& goal,
                 bool has_pointer = true);

QString help_text(Help help);
QString steps_text(const Game& game);
QString goals_text(const Game& game);
QString result_heading(const Game& game);

/// Such as "Undo (Z)".
QString keyed_label(Action action, const Settings& settings);

/// The label of the way on after a win.
QString next_stage_label(const Stage& stage);

}  // namespace ratrun
