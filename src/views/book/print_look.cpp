#include "views/book/print_look.hpp"

#include "text/letters.hpp"

namespace ratrun {

PrintLook PrintLook::of(const BookLayout& layout, const Theme& theme, const Graphics& graphics) {
    if (layout.is_black) return {.answer = black, .is_black = true};
    if (layout.trimmings.theme.empty()) return {};
    return {
        .ink = theme.wall_line, .theme = &theme, .flattener = layout.cover ? &graphics : nullptr};
}

void PrintLook::draw_figure(Canvas& canvas, std::string_view name, const Rect& area,
                            bool mirrored) const {
    if (theme == nullptr) {
        const LineArt* figure = figure_named(name);
        const Transform placing = Transform::fitting(art_square, area);
        const CanvasScope scope(
            canvas,
            mirrored ? placing * Transform{{-1, 0}, {0, 1}, {art_square.width, 0}} : placing);
        const Pen pen{ink, std::max(least_line, std::min(area.width / 45, 2.6)) / placing.right.x};
        // A new piece has a ring until it is drawn.
        if (figure == nullptr) return canvas.stroke(Path::disc(art_square.centre(), 40), pen);
        for (const LineArt::Part& part : figure->parts)
            draw_part(canvas, part, pen, colours_figures);
        return;
    }
    const Sprite sprite = name == "mouse" ? sprites::hero : name == "cheese" ? sprites::goal : name;
    if (flattener == nullptr || canvas.pixel_size() > 0)
        return theme->draw(canvas, sprite, area, mirrored);
    const int side = static_cast<int>(area.width * 310 / 72) + 1;  // a press wants 300 dots an inch
    canvas.pixels(flattener->rasterise(side, side,
                                       [&](Canvas& onto) {
                                           const Rect all{0, 0, 1.0 * side, 1.0 * side};
                                           onto.fill_box(all, white);
                                           theme->draw(onto, sprite, all, mirrored);
                                       }),
                  area);
}

void draw_arrow(Canvas& canvas, Vec from, Vec to, Colour ink) {
    const double length = (to - from).length();
    const Vec way = (to - from) / length;
    canvas.stroke(Path::line(from, to - way * 0.3 * length),
                  {ink, std::max(least_line, 0.15 * length)});
    canvas.fill(Path::arrow_head(to - way * 0.22 * length, way, 0.44 * length), ink);
}

void draw_band_stars(Canvas& canvas, Vec right, double size, Band band, Colour ink) {
    for (int star = 0; star < 4; ++star)
        draw_shape(canvas, Path::star(right - Vec{(3.5 - star) * size, 0}, size * 0.4),
                   star <= static_cast<int>(band) ? ink : white,
                   {ink, std::max(least_line, size / 20)});
}

void print_line(Canvas& canvas, const Rect& area, std::string_view words, Lettering style) {
    std::u32string letters = letters_of(one_line(words));
    while (letters.size() > 2 && canvas.measure(to_utf8(letters), least_type) > area.width - 1)
        letters.replace(letters.size() - 2, 2, U"…");
    style.size = std::max(style.size, least_type);
    write_within(canvas, area, to_utf8(letters), style);
}

void print_block(Canvas& canvas, const Rect& area, const std::string& words, Lettering style) {
    constexpr double leading = 1.2;
    std::vector<std::string> lines;
    const auto is_too_wide = [&](const std::string& line) {
        return canvas.measure(line, style.size) > area.width;
    };
    for (style.size = std::max(style.size, least_type);;
         style.size = std::max(least_type, 0.95 * style.size)) {
        lines = wrapped_lines(canvas, area.width, replaced(words.substr(0, 6000), "\\n", "\n"),
                              style.size);
        if (style.size == least_type ||
            (leading * style.size * static_cast<double>(lines.size()) <= area.height &&
             std::ranges::none_of(lines, is_too_wide)))
            break;
    }
    // A title's lines are made about equally long.
    for (double width = area.width;
         lines.size() > 1 && lines.size() < 4 && width > area.width / 2;) {
        std::vector<std::string> narrower =
            wrapped_lines(canvas, width *= 0.95, replaced(words, "\\n", "\n"), style.size);
        if (narrower.size() > lines.size()) break;
        lines = std::move(narrower);
    }
    const double height = leading * style.size;
    lines.resize(std::min(lines.size(), 1 + static_cast<std::size_t>(area.height / height)));
    double y = area.centre().y - height * static_cast<double>(lines.size()) / 2;
    for (const std::string& line : lines)
        print_line(canvas, {area.x, std::exchange(y, y + height), area.width, height}, line, style);
}

}  // namespace ratrun
