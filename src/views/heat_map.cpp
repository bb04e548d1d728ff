#include "views/heat_map.hpp"

#include "open/open_picture.hpp"
#include "views/cell_lines.hpp"

namespace ratrun {

Colour heat_colour(double share) {
    constexpr std::array stops{rgb(0xFFF7C2), rgb(0xFCA636), rgb(0xC2407A), rgb(0x3B1C8C)};
    const double place = std::min(share, 0.9999) * (stops.size() - 1);
    const auto stop = static_cast<std::size_t>(place);
    return stops[stop].mixed(stops[stop + 1], place - static_cast<double>(stop));
}

Document heat_map(const std::vector<double>& values, int width, const SharedCells& cells) {
    const int height = static_cast<int>(values.size() / width);
    check_picture_size(width, height);
    double highest = 1e-300;
    for (const double value : values) highest = std::fmax(highest, value);
    const Bitmap tiles = Bitmap::of_size(width, height);
    std::ranges::transform(values, tiles.data.get(), [=](double value) {
        return std::isnan(value) ? 0xFF44484F : heat_colour(value / highest).argb;
    });
    if (cells) {
        const Rect box = bounds(cells->grid()).grown(0.2);
        const Vec pixels =
            (box.size() * std::clamp(1024 / std::max(box.width, box.height), 3.0, 32.0)).rounded();
        check_picture_size(std::llround(pixels.x), std::llround(pixels.y));
        return {pixels, [=](Canvas& canvas, int /*page*/) {
                    canvas.fill_box(Rect::at({}, pixels), white);
                    const CanvasScope scope(canvas, Transform::fitting(box, Rect::at({}, pixels)));
                    cells->grid().for_each([&](Point cell) {
                        canvas.fill(shape_of(cells->grid(), cell),
                                    Colour{tiles.at(cell.x, cell.y)});
                    });
                    draw_cell_walls(canvas, *cells, box, {.floor = white.faded(0)});
                }};
    }
    const Vec size =
        Vec{1.0 * width, 1.0 * height} * std::clamp(1024 / std::max(width, height), 1, 32);
    return {size, [=](Canvas& canvas, int /*page*/) { canvas.pixels(tiles, Rect::at({}, size)); }};
}

}  // namespace ratrun
