#pragma once

#include <QString>

#include "ratrun/text.hpp"

namespace ratrun {

/// Text formats, then pictures.
std::vector<std::string> format_names();
bool is_picture_format(const std::string& format);

/// The format that `requested` names, or else the one that the path's extension suggests.
/// Throws Error for an unknown name.
std::string choose_format(const std::string& requested, const QString& path);

/// For the clipboard: `name` if that is a code, and otherwise the maze as text.
QString code_or_text(const std::string& name, const Maze& maze);

}  // namespace ratrun
