#pragma once

#include <QWidget>

#include "views/theme.hpp"

class QWidget;

namespace ratrun::desktop {

/// Dresses a window and all its widgets in assets/ui/style.qss, with the theme's colours.
void apply_style(QWidget& window, const ThemeSheet& theme);

/// Loads Qt's own words, such as those of the file dialog.
void translate_standard_dialogs(const std::string& language);

}  // namespace ratrun::desktop
