#pragma once

#include "flows/app.hpp"

class QWidget;

/// The widget for each kind of Element that has no children.
namespace ratrun::desktop {

/// It tells the App what is done to it.
QWidget* make_control(App& app, const Element& element);
void update_control(QWidget& widget, const Element& element);

}  // namespace ratrun::desktop
