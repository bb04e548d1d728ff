#include "desktop/ui/emblems.hpp"

#include "paint/outline.hpp"
#include "paint/pens.hpp"

namespace ratrun::desktop {

void paint_stars(QPainter& painter, QPointF middle, double radius, int earned,
                 const ThemeSheet& theme) {
    for (int i = 0; i < 3; ++i) {
        const QPointF at =
            middle + QPointF((i - 1) * radius * 1.95, i == 1 ? -radius * 0.2 : radius * 0.12);
        const bool has = i < earned;
        paint_shape(painter, star_shape(at, has ? radius : radius * 0.72),
                    has ? theme.accent : theme.panel,
                    round_pen(has ? theme.ink : faded(theme.ink, 0.5), std::max(1.5, radius / 9)));
    }
}

void paint_padlock(QPainter& painter, QPointF middle, double size, const QColor& colour) {
    const PainterScope scope(painter);
    painter.translate(middle);
    painter.scale(size, size);
    painter.setPen(round_pen(colour, 0.16));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(-0.24, -0.5, 0.48, 0.7), 0.24, 0.24);
    painter.setBrush(colour);
    painter.drawRoundedRect(QRectF(-0.36, -0.06, 0.72, 0.48), 0.06, 0.06);
}

}  // namespace ratrun::desktop
