#include "views/lab/palette.hpp"

#include <array>

namespace ratrun {

const LabPalette& LabPalette::of(bool dark) {
    static constexpr LabPalette by_day{rgb(0xFFFDF6), rgb(0x2B2140), rgb(0xFFFFFF), rgb(0x433860),
                                       rgb(0xC9F2D3), rgb(0xC5CCE6), rgb(0xFFE3B8), rgb(0xE6C9C9),
                                       rgb(0xFFDD55), rgb(0xB4470B), rgb(0xD81B60), rgb(0x8F8A4B)};
    static constexpr LabPalette by_night{
        rgb(0x17141F), rgb(0xF4F0FF), rgb(0x201C2B), rgb(0xA39BBD), rgb(0x1D5B3B), rgb(0x363F6B),
        rgb(0x64431A), rgb(0x542C34), rgb(0x7A6208), rgb(0xFFC15E), rgb(0xFF6FA5), rgb(0x6B6430)};
    return dark ? by_night : by_day;
}

Colour LabPalette::fill(Mark mark, int cost) const {
    const Colour plain =
        std::array{floor, wall, open, closed, walk, pruned, route}[static_cast<int>(mark)];
    return cost == 1 ? plain
                     : plain.mixed(swamp, (0.22 + 0.07 * cost) * (mark == Mark::none ? 1 : 0.85));
}

void draw_mark_sign(Canvas& canvas, const Rect& tile, Mark mark, bool backward,
                    const LabPalette& palette) {
    const double side = tile.width;
    const Pen pen{palette.ink.faded(0.7), std::max(1.0, side / 45), 1, backward ? 2.0 : 0.0};
    if (mark == Mark::open) canvas.stroke(Path::box(tile.grown(-0.08 * side), side / 6), pen);
    if (mark == Mark::closed && backward)
        canvas.stroke(Path::disc(tile.centre(), 0.32 * side), pen);
    if (mark == Mark::pruned) {
        for (const Vec arm : {Vec{0.2, 0.2} * side, Vec{0.2, -0.2} * side})
            canvas.stroke(Path::line(tile.centre() - arm, tile.centre() + arm), pen);
    }
}

void draw_current_sign(Canvas& canvas, const Rect& tile, const LabPalette& palette) {
    const double grow = std::max(0.0, 6 - tile.width / 2);  // still to be seen in a huge maze
    canvas.stroke(Path::box(tile.grown(grow)),
                  {palette.current, std::clamp(tile.width / 14, 2.5, 6.0)});
}

void draw_end_sign(Canvas& canvas, const Rect& area, bool is_goal) {
    draw_shape(canvas,
               is_goal ? Path::star(area.centre() + Vec{0, area.height * 0.05}, area.width * 0.66)
                       : Path::disc(area.centre(), area.width / 2),
               rgb(is_goal ? 0xC92A2A : 0x13803B), {white, std::max(1.0, area.width / 14)});
}

void draw_parent_sign(Canvas& canvas, const Rect& tile, Vec towards, const LabPalette& palette) {
    const Vec edge = tile.centre() + towards * tile.width * 0.46;
    canvas.fill(Path::arrow_head(edge, towards / towards.length(),
                                 std::clamp(tile.width * 0.16, 5.0, 14.0)),
                palette.ink);
}

}  // namespace ratrun
