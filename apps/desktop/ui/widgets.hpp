#pragma once

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>
#include <functional>

#include "files/language.hpp"

/// Short ways to make and arrange widgets. A role picks a look from style.qss.
namespace ratrun::desktop {

using Act = std::function<void()>;

/// Always plain text, since it may hold a user's words.
QLabel* label(const QString& text, const char* role = "");
QLabel* paragraph(const QString& text, const char* role = "");
void set_role(QWidget& widget, const char* role);
QPushButton* button(const QString& text, const Act& act, const char* role = "");
/// A button that leaves the keys with the screen.
QPushButton* tool_button(const QString& text, const Act& act, const char* role = "compact");
QCheckBox* check_box(const QString& text, bool checked, const std::function<void(bool)>& changed);
QSlider* slider(int least, int most, int value, const std::function<void(int)>& changed);
QSpinBox* number_box(int least, int most, int value, const Act& changed);
/// `changed` is called for the user's choices only.
QComboBox* choice(const QStringList& items, int chosen, const Act& changed);
QStringList qt_list(const std::vector<std::string>& texts);

/// A widget that is nothing but what `paint` draws in its rectangle.
QWidget* canvas(std::function<void(QPainter&, const QRectF&)> paint);

/// A widget, a layout or, with neither, a stretchable gap.
struct Part {
    Part() = default;
    Part(QWidget* given, int share = 0) : widget(given), stretch(share) {}
    Part(QLayout* given, int share = 0) : layout(given), stretch(share) {}

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch = 1;
};

QBoxLayout* row(const std::vector<Part>& parts, int spacing = 10);
QBoxLayout* column(const std::vector<Part>& parts, int spacing = 10);
QFormLayout* form(const std::vector<std::pair<QString, Part>>& fields);
QFrame* card(QLayout* content, int padding = 16);
/// Scrolls up and down when the window is too low for it.
QWidget* scrolling(QLayout* content);

void ask_for_file(QWidget* parent, const QString& title,
                  const std::function<void(const QString&)>& chosen);

/// Each filter is like "PNG (*.png)"; `chosen` also gets the number of the one in use.
void ask_where_to_save(QWidget* parent, const QString& title, const QString& stem,
                       const QStringList& filters,
                       const std::function<void(const QString&, int)>& chosen);

}  // namespace ratrun::desktop
