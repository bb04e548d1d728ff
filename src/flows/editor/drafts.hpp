#pragma once

#include "flows/app.hpp"

/// Between the editor's Workbench and My levels.
namespace ratrun {

/// After each change.
void keep_draft(App& app);
/// Puts the level that is in hand on the Workbench, and returns whether that changed it.
bool catch_up_draft(App& app);
/// Takes it to the editor, as one more of My levels.
void edit_level(App& app, const LevelFile& file);

}  // namespace ratrun
