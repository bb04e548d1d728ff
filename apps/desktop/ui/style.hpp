#pragma once

#include <QWidget>

#include "paint/theme.hpp"

namespace ratrun::desktop {

/// Dresses a window and all its widgets in assets/ui/style.qss, with the theme's colours.
void apply_style(QWidget& window, const ThemeSheet& theme);

/// Loads Qt's own words, such as those of the file dialog.
void translate_standard_dialogs(const QString& language);

}  // namespace ratrun::desktop
