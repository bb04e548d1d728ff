#include "paint/print/pages.hpp"

#include <algorithm>
#include <numeric>

#include "files/language.hpp"
#include "paint/canvas.hpp"
#include "paint/outline.hpp"
#include "paint/pens.hpp"
#include "paint/print/puzzle.hpp"

namespace ratrun {
namespace {

void paint_heading(QPainter& painter, const Book& book, int page, bool is_answers) {
    const QRectF line = book.paper.heading(page);
    const double scale = book.paper.type_scale();
    const QRectF right = line.adjusted(line.width() * 0.62, 0, 0, 0);
    painter.setPen(Qt::black);
    paint_line(painter, line.adjusted(0, 0, -line.width() * 0.41, 0),
               book.title.isEmpty() ? phrase("Help the mouse find the cheese") : book.title,
               22 * scale, Qt::AlignLeft);
    if (is_answers) {
        paint_line(painter, right, phrase("Answers"), 16 * scale, Qt::AlignRight);
        return;
    }
    const double word = 38 * scale;
    paint_line(painter, {right.x(), right.y() + 5 * scale, word, right.height()}, phrase("Name"),
               11 * scale, Qt::AlignLeft);
    painter.fillRect(
        QRectF(right.x() + word, right.bottom() - 5 * scale, right.width() - word, 0.6), Qt::black);
}

void paint_slot(QPainter& painter, const Book& book, std::size_t number, const QRectF& slot,
                bool solved, const Theme& theme) {
    const Design& design = book.puzzles[number];
    const double type = 12 * book.paper.type_scale();
    const QRectF frame = book.frame_in(slot);
    const QRectF covered = paint_puzzle(painter, frame, design, solved, theme);
    // Captions keep to the maze, however little of the slot it fills.
    const double left =
        std::min(covered.left(), slot.center().x() - std::min(slot.width() / 2, 6 * type));
    const QRectF above(left, covered.top() - (frame.top() - slot.top()),
                       2 * (slot.center().x() - left), frame.top() - slot.top());
    const Band band = design.difficulty.band();
    painter.setPen(Qt::black);
    paint_line(painter, above.adjusted(0, 0, -4 * type, 0),
               QString("%1. %2").arg(number + 1).arg(band_label(band)), type, Qt::AlignLeft);
    paint_line(painter,
               {above.left(), covered.bottom(), above.width(), slot.bottom() - frame.bottom()},
               qt(design.code), 7, Qt::AlignLeft);
    for (int star = 0; star < 4; ++star) {
        paint_shape(
            painter,
            star_shape({above.right() - (3.5 - star) * type, above.center().y()}, type * 0.42),
            star <= static_cast<int>(band) ? Qt::black : Qt::white, round_pen(Qt::black, 0.6));
    }
}

}  // namespace

void paint_page(QPainter& painter, const Book& book, int page, const Theme& theme) {
    const bool is_answers = page >= book.puzzle_pages();
    const int per_page = is_answers ? book.answers_per_page() : book.per_page;
    const std::size_t first =
        std::size_t{1} * per_page * (is_answers ? page - book.puzzle_pages() : page);
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    paint_heading(painter, book, page, is_answers);
    paint_line(painter, book.paper.footer(page), QString::number(page + 1),
               10 * book.paper.type_scale(), Qt::AlignHCenter);
    for (int place = 0; place < per_page && first + place < book.puzzles.size(); ++place)
        paint_slot(painter, book, first + place, book.paper.slot(page, per_page, place), is_answers,
                   theme);
}

void print_pages(QPagedPaintDevice& device, const Book& book, const std::vector<int>& pages,
                 const Control& control) {
    const Theme theme;
    QPainter painter;
    if (!painter.begin(&device)) fail("the printer cannot be used");
    const double scale = std::min(device.width() / book.paper.size.width(),
                                  device.height() / book.paper.size.height());
    painter.scale(scale, scale);
    for (const int page : pages) {
        if (control.stop.stop_requested()) throw Stopped();
        if (control.progress) control.progress(1.0 * page / book.pages());
        if (page != pages.front()) device.newPage();
        paint_page(painter, book, page, theme);
    }
}

void write_book(QIODevice& out, const Book& book, const Control& control) {
    std::vector<int> pages(book.pages());
    std::iota(pages.begin(), pages.end(), 0);
    print_pages(*make_pdf(out, book.paper.size, book.title), book, pages, control);
}

}  // namespace ratrun
