#pragma once

#include <QString>

namespace ratrun {

/// Where the running program is.
QString program_folder();

/// Themes and translations: share/ratrun beside bin/, in the build tree and under any prefix.
QString shipped_folder();

/// The user's saves and themes.
QString user_folder();

}  // namespace ratrun
