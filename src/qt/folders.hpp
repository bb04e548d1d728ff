#pragma once

#include <string>

namespace ratrun {

/// Where the running program is.
std::string program_folder();
/// Themes and the window's style: share/ratrun beside bin/, in the build tree and under any prefix.
std::string shipped_folder();
/// The user's saves and themes.
std::string user_folder();

}  // namespace ratrun
