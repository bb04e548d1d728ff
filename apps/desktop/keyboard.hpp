#pragma once

#include <QKeyEvent>

#include "flows/key.hpp"

namespace ratrun::desktop {

Key key_of(const QKeyEvent& event);

/// Shift and its like, which do nothing by themselves.
bool is_modifier(const QKeyEvent& event);

/// The character that the present layout has in each place.
KeyLabels key_labels();

}  // namespace ratrun::desktop
