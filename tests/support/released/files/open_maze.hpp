#pragma once

#include <QString>

#include "qt/sources.hpp"

// tests/promises/ is never edited, so it finds internal headers where they were when it was
// written.
namespace ratrun {

inline OpenedMaze open_maze(const std::same_as<QString> auto& name) {
    return open_maze(name.toStdString());
}

}  // namespace ratrun
