#pragma once

#include "desktop/shell.hpp"
#include "desktop/ui/widgets.hpp"

namespace ratrun::desktop {

/// The figures above the maze, and the guidance and buttons below it.
class Hud {
public:
    Hud(Shell& shell, const std::function<void(Action)>& act);

    /// The whole screen's layout, with the board in the middle.
    [[nodiscard]] QLayout* around(QWidget* board) const;
    void refresh();

private:
    Shell& shell_;
    QLabel* title_ = label({}, "heading");
    QLabel* goals_ = label({}, "chip");
    QLabel* steps_ = label({}, "chip");
    QLabel* clock_ = label({}, "chip");
    QLabel* guidance_ = paragraph({}, "tip");
    std::vector<Part> buttons_;
};

}  // namespace ratrun::desktop
