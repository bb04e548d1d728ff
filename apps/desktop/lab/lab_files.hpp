#pragma once

#include <functional>

#include "desktop/shell.hpp"
#include "desktop/ui/widgets.hpp"

namespace ratrun::desktop {

/// Asks for a file and a text format, writes the Lab's maze, and then does `then`.
void save_sketch(QWidget* parent, Shell& shell, const Act& then = [] {});

/// Does `then` at once if the Lab has no unsaved work, and otherwise asks first.
void ask_about_sketch(QWidget* parent, Shell& shell, const Act& then);

/// Asks for a PNG or SVG file, and writes what `paint` draws.
void export_picture(QWidget* parent, Shell& shell, QSize size,
                    const std::function<void(QPainter&)>& paint);

}  // namespace ratrun::desktop
