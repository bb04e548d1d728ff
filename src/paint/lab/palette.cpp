#include "paint/lab/palette.hpp"

#include <algorithm>
#include <array>

#include "paint/outline.hpp"
#include "paint/pens.hpp"

namespace ratrun {

const LabPalette& LabPalette::of(bool dark) {
    static const LabPalette by_day{0xFFFDF6, 0x2B2140, 0xFFFFFF, 0x433860, 0xC9F2D3, 0xC5CCE6,
                                   0xFFE3B8, 0xE6C9C9, 0xFFDD55, 0xB4470B, 0xD81B60};
    static const LabPalette by_night{0x17141F, 0xF4F0FF, 0x201C2B, 0xA39BBD, 0x1D5B3B, 0x363F6B,
                                     0x64431A, 0x542C34, 0x7A6208, 0xFFC15E, 0xFF6FA5};
    return dark ? by_night : by_day;
}

const QColor& LabPalette::fill(Mark mark) const {
    return *std::array{
        &floor, &wall, &open, &closed, &walk, &pruned, &route}[static_cast<int>(mark)];
}

void paint_mark_sign(QPainter& painter, const QRectF& tile, Mark mark, bool backward,
                     const LabPalette& palette) {
    const double side = tile.width();
    const auto inset = [&](double share) {
        return tile.adjusted(share * side, share * side, -share * side, -share * side);
    };
    painter.setBrush(Qt::NoBrush);
    painter.setPen(round_pen(faded(palette.ink, 0.7), std::max(1.0, side / 45),
                             backward ? Qt::DotLine : Qt::SolidLine));
    if (mark == Mark::open) painter.drawRoundedRect(inset(0.08), side / 6, side / 6);
    if (mark == Mark::closed && backward) painter.drawEllipse(inset(0.18));
    if (mark == Mark::pruned) {
        painter.drawLine(inset(0.3).topLeft(), inset(0.3).bottomRight());
        painter.drawLine(inset(0.3).topRight(), inset(0.3).bottomLeft());
    }
}

void paint_current_sign(QPainter& painter, const QRectF& tile, const LabPalette& palette) {
    const double grow = std::max(0.0, 6 - tile.width() / 2);  // still to be seen in a huge maze
    painter.setBrush(Qt::NoBrush);
    painter.setPen(round_pen(palette.current, std::clamp(tile.width() / 14, 2.5, 6.0)));
    painter.drawRect(tile.adjusted(-grow, -grow, grow, grow));
}

void paint_end_sign(QPainter& painter, const QRectF& area, bool is_goal) {
    painter.setPen(round_pen(Qt::white, std::max(1.0, area.width() / 14)));
    painter.setBrush(QColor(is_goal ? 0xC92A2A : 0x13803B));
    if (is_goal) {
        painter.drawPath(
            star_shape(area.center() + QPointF(0, area.height() * 0.05), area.width() * 0.66));
    } else {
        painter.drawEllipse(area);
    }
}

void paint_parent_sign(QPainter& painter, const QRectF& tile, Point towards,
                       const LabPalette& palette) {
    const QPointF edge = tile.center() + QPointF(towards.x, towards.y) * tile.width() * 0.46;
    painter.fillPath(arrow_head(edge, towards, std::clamp(tile.width() * 0.16, 5.0, 14.0)),
                     palette.ink);
}

}  // namespace ratrun
