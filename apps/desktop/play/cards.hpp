#pragma once

#include "desktop/shell.hpp"
#include "desktop/ui/widgets.hpp"

/// The panels that appear over the maze. Each passes the focus to its first button.
namespace ratrun::desktop {

QWidget* pause_card(Shell& shell, const std::function<void(Action)>& act);
QWidget* caught_card(Shell& shell, const std::function<void(Action)>& act);
QWidget* result_card(Shell& shell, const std::function<void(Action)>& act);

/// Where a win leads: the next stage if there is one, or else the menu it came from.
void move_on(Shell& shell);

}  // namespace ratrun::desktop
