#pragma once

#include "flows/app.hpp"

namespace ratrun {

/// Every player and all that was made, in one file.
void save_backup(App& app);
/// Asks for such a file or a save file, and then whose each player's results are.
void open_backup(App& app);

/// Shown where the platform may clear its storage, once there is something to lose.
Element backup_reminder(App& app);

}  // namespace ratrun
