#include "paint/print/silhouette.hpp"

#include <QPainterPath>
#include <QtMath>
#include <algorithm>
#include <cmath>

#include "files/disk.hpp"
#include "files/language.hpp"
#include "files/open_picture.hpp"
#include "generate/shape.hpp"
#include "maze/geometry.hpp"
#include "maze/grid_bits.hpp"
#include "maze/limits.hpp"
#include "paint/canvas.hpp"
#include "paint/pens.hpp"

namespace ratrun {
namespace {

Grid grid_of(const QImage& ink) {
    const QImage grey = ink.convertToFormat(QImage::Format_Grayscale8);
    Grid grid(grey.width(), grey.height());
    for (int y = 0; y < grey.height(); ++y) {
        for (int x = 0; x < grey.width(); ++x)
            grid.set_wall({x, y}, grey.constScanLine(y)[x] < 128);
    }
    return grid;
}

QImage ink_in(const QImage& picture) {
    constexpr int clear_difference = 48;
    const QImage pixels =
        picture
            .scaled(picture.size().scaled(800, 800, Qt::KeepAspectRatio).expandedTo({1, 1}),
                    Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
            .convertToFormat(QImage::Format_ARGB32);
    std::vector<QRgb> edge;
    for (int x = 0; x < pixels.width(); ++x)
        edge.insert(edge.end(), {pixels.pixel(x, 0), pixels.pixel(x, pixels.height() - 1)});
    for (int y = 0; y < pixels.height(); ++y)
        edge.insert(edge.end(), {pixels.pixel(0, y), pixels.pixel(pixels.width() - 1, y)});
    // A shape may touch most of the edge, so the paper is the lightest quarter of it.
    const auto lightness = [](QRgb colour) { return qAlpha(colour) < 128 ? 256 : qGray(colour); };
    std::ranges::sort(edge, {}, lightness);
    const QRgb paper = edge[edge.size() * 3 / 4];
    QImage ink(pixels.size(), QImage::Format_Grayscale8);
    for (int y = 0; y < ink.height(); ++y) {
        for (int x = 0; x < ink.width(); ++x) {
            const QRgb colour = pixels.pixel(x, y);
            const int difference = std::max({std::abs(qRed(colour) - qRed(paper)),
                                             std::abs(qGreen(colour) - qGreen(paper)),
                                             std::abs(qBlue(colour) - qBlue(paper))});
            ink.scanLine(y)[x] =
                qAlpha(colour) >= 128 && (qAlpha(paper) < 128 || difference > clear_difference)
                    ? 255
                    : 0;
        }
    }
    return ink;
}

void fill_outline(QImage& ink) {
    const Grid drawn = grid_of(ink);
    const Grid outside = outside_of(drawn);
    if (4 * GridBits::floor_count(drawn) > area(drawn) - GridBits::floor_count(outside)) return;
    ink.fill(Qt::white);
    GridBits::for_each(outside, [&](Point p) { ink.scanLine(p.y)[p.x] = 0; });
}

}  // namespace

Silhouette::Silhouette(const QImage& ink, double cells_a_pixel) {
    QRect used;
    GridBits::for_each(grid_of(ink), [&](Point p) { used |= QRect(p.x, p.y, 1, 1); });
    if (used.isEmpty())
        fail("there is no shape to see in it; a dark shape on a light or clear ground works best");
    ink_ = ink.copy(used);
    constexpr double usual_cells = 900;
    if (cells_a_pixel == 0) cells_a_pixel = std::sqrt(usual_cells / used.width() / used.height());
    natural_size_ = (used.size() * cells_a_pixel).expandedTo({2, 2});
}

Silhouette Silhouette::of_picture(const std::string& path) {
    return naming(path, [&] {
        const std::string bytes = read_file(path);
        if (!is_picture(bytes)) fail("this is not a PNG, JPEG or BMP picture");
        QImage ink = ink_in(decode_picture(bytes));
        fill_outline(ink);
        return Silhouette(ink, 0);
    });
}

Silhouette Silhouette::of_text(const QString& text) {
    constexpr int size = 100;
    if (text.size() > limits::mask_letters)
        fail("a shape may have at most {} letters", limits::mask_letters);
    need_fonts();
    QFont font = display_font(size);
    font.setLetterSpacing(QFont::AbsoluteSpacing, 12);
    const QFontMetricsF metrics(font);
    for (const char32_t letter : text.simplified().toUcs4()) {
        if (!metrics.inFontUcs4(letter))
            fail("no font here has the letter '{}'", QString::fromUcs4(&letter, 1).toStdString());
    }
    // Dense scripts need finer cells, and have no room for fatter strokes.
    const bool dense =
        std::ranges::any_of(text, [](QChar letter) { return letter.unicode() >= 0x2E80; });
    QPainterPath letters;
    for (int row = 0; const QString& line : QString(text).replace("\\n", "\n").split('\n'))
        letters.addText(-metrics.horizontalAdvance(line.simplified()) / 2,
                        row++ * size * (dense ? 1.1 : 1), font, line.simplified());
    const QRect box = letters.boundingRect().toAlignedRect().adjusted(-10, -10, 10, 10);
    QImage ink(box.size(), QImage::Format_RGB32);
    ink.fill(Qt::black);
    QPainter painter(&ink);
    painter.translate(-box.topLeft());
    paint_shape(painter, letters, Qt::white, round_pen(Qt::white, dense ? 2 : 9));
    painter.end();
    return {ink, dense ? 0.32 : 0.21};
}

void Silhouette::turn_to_fit(QSizeF frame, double least) {
    const auto cell = [&](QSize size) {
        return std::min(frame.width() / (size.width() + 4), frame.height() / (size.height() + 4));
    };
    if (cell(natural_size_) >= least ||
        cell(natural_size_.transposed()) < 1.2 * cell(natural_size_))
        return;
    ink_ = ink_.transformed(QTransform().rotate(90));
    natural_size_.transpose();
}

void Silhouette::apply_to(Brief& brief) const {
    if (!brief.size_is_fixed) {
        brief.recipe.width = natural_size_.width();
        brief.recipe.height = natural_size_.height();
    }
    if (std::max(brief.recipe.width, brief.recipe.height) > limits::shaped_side)
        fail("a shaped maze may have up to {0}x{0} cells", limits::shaped_side);
    brief.shape = [ink = ink_](Point size) {
        return grid_of(
            ink.scaled(ink.size().scaled(size.x, size.y, Qt::KeepAspectRatio).expandedTo({1, 1}),
                       Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    };
}

std::optional<Silhouette> silhouette_from(const std::string& path, const QString& text) {
    if (!path.empty() && !text.isEmpty())
        fail("give either a picture or a text as the shape, not both");
    if (!path.empty()) return Silhouette::of_picture(path);
    return text.isEmpty() ? std::nullopt : std::optional(Silhouette::of_text(text));
}

}  // namespace ratrun
