#include "draw/canvas.hpp"

#include <utility>

#include "maze/words.hpp"
#include "text/letters.hpp"

namespace ratrun {

void Canvas::push(const Transform& inner, const std::optional<Rect>& clip) {
    levels_.push_back({transform() * inner, clip.has_value()});
    if (clip) begin_clip(*clip);
}

void Canvas::pop() {
    if (levels_.back().clips) end_clip();
    levels_.pop_back();
}

bool Canvas::layer(std::uint64_t /*key*/, const Rect& area, const Drawing& drawing, bool shown) {
    if (!shown) return false;
    const CanvasScope scope(*this, {}, area);
    drawing(*this);
    return true;
}

void draw_shape(Canvas& canvas, const Path& shape, Colour inside, const Pen& edge) {
    canvas.fill(shape, inside);
    canvas.stroke(shape, edge);
}

void write(Canvas& canvas, Vec at, std::string_view words, const Lettering& style) {
    constexpr double middle_to_baseline = 0.375;  // in Quicksand
    canvas.text(at + Vec{0, middle_to_baseline * style.size}, words, style);
}

void write_within(Canvas& canvas, const Rect& area, std::string_view words, Lettering style) {
    const std::string line = one_line(words);
    if (line.empty()) return;
    style.size = std::min(style.size, 100 * area.width / (canvas.measure(line, 100) + 1));
    write(canvas, {area.x + area.width * static_cast<int>(style.align) / 2, area.centre().y}, line,
          style);
}

std::vector<std::string> wrapped_lines(const Canvas& canvas, double width, std::string_view words,
                                       double size) {
    std::vector<std::string> lines;
    std::string line;
    for (const std::string& piece : unbreakable_pieces(words)) {
        if (piece == "\n" || (!line.empty() && canvas.measure(trim(line + piece), size) > width))
            lines.emplace_back(trim(std::exchange(line, {})));
        line += piece == "\n" ? "" : piece;
    }
    if (!line.empty()) lines.emplace_back(trim(line));
    return lines;
}

double write_paragraph(Canvas& canvas, Vec corner, double width, std::string_view words,
                       Lettering style) {
    const double line_height = 1.35 * style.size;
    style.align = Align::left;
    for (const std::string& line : wrapped_lines(canvas, width, words, style.size)) {
        write(canvas, corner + Vec{0, line_height / 2}, line, style);
        corner.y += line_height;
    }
    return corner.y;
}

}  // namespace ratrun
