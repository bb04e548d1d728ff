// Silhouettes of letters.

#include <algorithm>

#include "design/silhouette.hpp"
#include "draw/tiles.hpp"
#include "maze/limits.hpp"
#include "maze/words.hpp"
#include "text/language.hpp"
#include "text/letters.hpp"

namespace ratrun {
namespace {

constexpr double type_size = 100;
constexpr double letter_spacing = 14;

using Lines = std::vector<std::u32string>;

/// Dense scripts need finer cells, and have no room for fatter strokes.
bool is_dense(const Lines& lines) {
    return std::ranges::any_of(
        lines, [](const std::u32string& line) { return std::ranges::max(line + U' ') >= 0x2E80; });
}

double cells_to_a_pixel(const Lines& lines) {
    return is_dense(lines) ? 0.32 : 0.21;
}

Lines lines_in(const std::string& text) {
    if (letters_of(text).size() > limits::mask_letters)
        fail("a shape may have at most {} letters", limits::mask_letters);
    const std::string broken = replaced(text, "\\n", "\n");
    Lines lines;
    for (const std::string_view line : split(broken, "\n"))
        lines.push_back(letters_of(one_line(line)));
    return lines;
}

double width_of(std::u32string_view line, const Graphics& graphics) {
    double width = 0;
    for (const char32_t letter : line) {
        if (!graphics.has_letter(letter))
            fail("no font here has the letter '{}'", to_utf8({&letter, 1}));
        width += graphics.measure(to_utf8({&letter, 1}), type_size) + letter_spacing;
    }
    return width;
}

Vec extent_of(const Lines& lines, double leading, const Graphics& graphics) {
    Vec extent{0, leading * static_cast<double>(lines.size())};
    for (const std::u32string& line : lines)
        extent.x = std::max(extent.x, width_of(line, graphics));
    return extent;
}

Silhouette set_in_type(const Lines& lines, double leading, const Graphics& graphics) {
    const Point pixels =
        tile_under(extent_of(lines, leading, graphics) + Vec{1, 0.8} * type_size + Vec{1e-6, 1e-6});
    const Lettering style{type_size, black, Align::left, is_dense(lines) ? 2.0 : 6.0};
    const auto draw = [&](Canvas& canvas) {
        double baseline = 0.3 * type_size;
        for (const std::u32string& line : lines) {
            baseline += leading;
            double x = (pixels.x - width_of(line, graphics)) / 2;
            for (const char32_t letter : line) {
                canvas.text({x, baseline}, to_utf8({&letter, 1}), style);
                x += width_of({&letter, 1}, graphics);
            }
        }
    };
    return Silhouette::cropped(ink_of(pixels, graphics, draw), cells_to_a_pixel(lines));
}

/// In lines of about equal length, broken between words if it has several.
Lines wrapped(const std::u32string& text, std::size_t count) {
    const bool has_words = text.find(U' ') != std::u32string::npos;
    Lines lines;
    for (std::size_t begin = 0; begin < text.size(); --count) {
        std::size_t end = begin + (text.size() - begin + count - 1) / count;
        // Any line but the last may end at a space up to two letters early.
        const std::size_t earliest = end - std::min<std::size_t>(end, count > 1 ? 2 : 0);
        if (has_words) end = std::min(text.find(U' ', std::max(begin + 1, earliest)), text.size());
        lines.push_back(text.substr(begin, end - begin));
        begin = end + (has_words ? 1 : 0);
    }
    return lines;
}

/// The cells to a pixel, across and down, that fill the room with letters that stay readable.
Vec stretch_to_fill(Vec extent, Vec room) {
    const Vec full{room.x / extent.x, room.y / extent.y};
    return {std::min(full.x, 1.45 * full.y), std::min(full.y, 2.1 * full.x)};
}

}  // namespace

Silhouette Silhouette::of_text(const std::string& text, const Graphics& graphics) {
    const Lines lines = lines_in(text);
    return set_in_type(lines, type_size * (is_dense(lines) ? 1.1 : 1), graphics);
}

Silhouette Silhouette::of_name(const std::string& text, const Graphics& graphics, Vec room) {
    const Lines given = lines_in(text);
    const bool hangs = text.find_first_of("gjpqyQ") != std::string::npos;
    const double leading = type_size * (is_dense(given) || hangs ? 1.1 : 0.95);
    const double usual = cells_to_a_pixel(given);
    Lines best = given;
    bool is_turned = false;
    double best_merit = 0;
    for (std::size_t count = 1; count <= (given.size() == 1 ? 5 : 1); ++count) {
        const Lines lines = given.size() == 1 ? wrapped(given[0], count) : given;
        const Vec extent = extent_of(lines, leading, graphics) - Vec{0, 0.15 * type_size};
        for (const bool turned : {false, true}) {
            const Vec scale = stretch_to_fill(extent, turned ? Vec{room.y, room.x} : room);
            // Strokes need about three cells; past that, a full page and few lines count.
            const double boldness = std::min(1.0, std::min(scale.x, scale.y) / (0.62 * usual));
            const double merit = std::pow(boldness, 4) * scale.x * extent.x * scale.y * extent.y *
                                 std::pow(is_dense(given) ? 0.95 : 0.6, lines.size()) *
                                 (turned ? 0.7 : 1);
            if (merit > best_merit)
                std::tie(best, is_turned, best_merit) = std::tuple(lines, turned, merit);
        }
    }
    Silhouette shape = set_in_type(best, leading, graphics);
    const Vec pixels = vec({shape.ink.width(), shape.ink.height()});
    Vec scale = stretch_to_fill(pixels, is_turned ? Vec{room.y, room.x} : room);
    scale = scale * std::min(1.0, usual / std::min(scale.x, scale.y));
    shape.stretch(
        tile_under({std::max(2.0, pixels.x * scale.x), std::max(2.0, pixels.y * scale.y)}));
    if (is_turned) shape.turn();
    return shape;
}

}  // namespace ratrun
