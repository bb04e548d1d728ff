#pragma once

#include <QStringList>
#include <optional>

#include "terminal/display.hpp"

namespace ratrun::terminal {

/// The chosen item's index; nothing for Escape.
std::optional<int> choose(Display& display, const QString& title, const QStringList& items,
                          int chosen, const QString& footer = {});

/// A line of text; nothing for Escape.
std::optional<QString> ask(Display& display, const QString& question, QString text,
                           const QString& footer);

}  // namespace ratrun::terminal
