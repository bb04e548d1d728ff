#pragma once

#include "flows/app.hpp"

/// The ways into a game and out of it.
namespace ratrun {

void play_puzzle(App& app, Grade grade);
void play_daily(App& app, int day, const Act& then = {});
/// The last game of Classic that is unfinished, or else its first uncleared level.
void play_classic(App& app);
/// One from the shelf.
void play_kept(App& app, const Record& game);
/// The level of a game or a thing that is kept; nothing if it has none, or is large or damaged.
std::optional<Stage> preview_of(App& app, const Record& record);
/// It gives nothing of the solution away.
void share_daily_result(App& app, int day);
/// As a link where there is a site, and otherwise as a code.
void share_level(App& app, const LevelFile& file);
/// The stage as a file would have it.
LevelFile file_of(const Stage& stage);

/// The screen that the stage in hand was chosen from.
Page menu_for_game(App& app);
/// Where a win leads: the next stage if there is one, or else that menu.
void move_on(App& app);

}  // namespace ratrun
