#pragma once

#include <QString>

#include "ratrun/text.hpp"

namespace ratrun {

/// The format that `requested` names, or else the one that the path's extension suggests.
/// Throws Error for an unknown name.
std::string choose_format(const std::string& requested, const QString& path);

}  // namespace ratrun
