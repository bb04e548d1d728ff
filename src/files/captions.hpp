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
QString guidance(const Game& game, const Settings& settings, const QString& goal);

QString help_text(Help help);

/// The label of the way on after a win.
QString next_stage_label(const Stage& stage);

}  // namespace ratrun
