#pragma once

#include <QWidget>

#include "desktop/shell.hpp"

class QBoxLayout;

namespace ratrun::desktop {

/// One page of the window, on the theme's backdrop. Escape leads back.
class Screen : public QWidget {
public:
    explicit Screen(Shell& shell) : shell_(shell) {}

    virtual void sketch_replaced() {}
    /// The maze on show: its code if it has one, or else its text.
    [[nodiscard]] virtual QString text_to_copy() const { return {}; }

    /// Stops its timers when it is replaced, since the game may be another by the time it is
    /// deleted.
    void retire();
    void take_focus();

protected:
    [[nodiscard]] Shell& shell() const { return shell_; }
    /// A row with a back button and a heading.
    QBoxLayout* header(const QString& title);
    void arrange(QLayout* layout, QWidget* focused);

    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Shell& shell_;
    QWidget* first_focus_ = this;
};

}  // namespace ratrun::desktop
