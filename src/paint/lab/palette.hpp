#pragma once

#include <QPainter>

#include "lab/timeline.hpp"

namespace ratrun {

/// The Lab's colours. Marks differ in lightness and in shape too.
struct LabPalette {
    QColor paper, ink, floor, wall, open, closed, walk, pruned, route, line, current;

    static const LabPalette& of(bool dark);
    [[nodiscard]] const QColor& fill(Mark mark) const;
};

// The signs that the picture and its legend share.
void paint_mark_sign(QPainter& painter, const QRectF& tile, Mark mark, bool backward,
                     const LabPalette& palette);
void paint_current_sign(QPainter& painter, const QRectF& tile, const LabPalette& palette);
void paint_end_sign(QPainter& painter, const QRectF& area, bool is_goal);
void paint_parent_sign(QPainter& painter, const QRectF& tile, Point towards,
                       const LabPalette& palette);

}  // namespace ratrun
