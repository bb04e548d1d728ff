#pragma once

#include "draw/canvas.hpp"
#include "lab/timeline.hpp"

namespace ratrun {

/// The Lab's colours. Marks differ in lightness and in shape too.
struct LabPalette {
    Colour paper, ink, floor, wall, open, closed, walk, pruned, route, line, current, swamp;

    static const LabPalette& of(bool dark);
    /// Dearer ground has more of the swamp in it.
    [[nodiscard]] Colour fill(Mark mark, int cost = 1) const;
};

// The signs that the picture and its legend share.
void draw_mark_sign(Canvas& canvas, const Rect& tile, Mark mark, bool backward,
                    const LabPalette& palette);
void draw_current_sign(Canvas& canvas, const Rect& tile, const LabPalette& palette);
void draw_end_sign(Canvas& canvas, const Rect& area, bool is_goal);
void draw_parent_sign(Canvas& canvas, const Rect& tile, Vec towards, const LabPalette& palette);

}  // namespace ratrun
