#pragma once

#include "flows/app.hpp"

namespace ratrun {

/// Every player and all that was made, in one file.
void save_backup(App& app);
/// To save one, and to open one.
Element backup_buttons(App& app);

/// Shown where the platform may clear its storage, once there is something to lose.
Element backup_reminder(App& app);

}  // namespace ratrun
