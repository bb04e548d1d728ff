#pragma once

#include <QPainter>

#include "paint/theme.hpp"

/// Small drawings that several screens share.
namespace ratrun::desktop {

/// Three stars in an arc: earned ones large and solid, the rest small and hollow.
void paint_stars(QPainter& painter, QPointF middle, double radius, int earned,
                 const ThemeSheet& theme);

void paint_padlock(QPainter& painter, QPointF middle, double size, const QColor& colour);

}  // namespace ratrun::desktop
