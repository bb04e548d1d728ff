#pragma once

#include <QString>

#include "ratrun/text.hpp"

namespace ratrun {

/// For the clipboard: `name` if that is a code, and otherwise the maze as text.
QString code_or_text(const std::string& name, const Maze& maze);

}  // namespace ratrun
