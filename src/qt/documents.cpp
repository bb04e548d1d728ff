#include "qt/documents.hpp"

#include <QBuffer>
#include <QPdfWriter>
#include <numeric>

#include "draw/svg.hpp"
#include "maze/say.hpp"
#include "qt/canvas.hpp"
#include "qt/convert.hpp"
#include "qt/graphics.hpp"
#include "qt/pictures.hpp"
#include "text/letters.hpp"

namespace ratrun {
namespace {

/// Qt rounds a page to whole points, and a press checks a cover's size more finely. The new box has
/// as many letters, so that the file's offsets hold.
std::string with_exact_size(std::string pdf, Vec rounded, Vec size) {
    const auto box = [](Vec sides, const char* pattern) {
        return QString::asprintf(pattern, sides.x, sides.y).toStdString();
    };
    const std::string old_box = box(rounded, "/MediaBox [0 0 %f %f]");
    std::string new_box = box(size, "/MediaBox [0 0 %.4f %.4f]");
    new_box.resize(old_box.size(), ' ');
    return replaced(std::move(pdf), old_box, new_box);
}

std::string pdf_of(const Document& document, const Control& control) {
    need_fonts();
    QBuffer out;
    out.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&out);
    pdf.setResolution(72);
    pdf.setPageSize(
        QPageSize({document.size.x, document.size.y}, QPageSize::Point, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    pdf.setTitle(qt(one_line(document.title)));
    pdf.setCreator("Ratrun");
    std::vector<int> pages(document.pages);
    std::iota(pages.begin(), pages.end(), 0);
    print_pages(pdf, document, pages, control);
    return with_exact_size(out.data().toStdString(), {1.0 * pdf.width(), 1.0 * pdf.height()},
                           document.size);
}

}  // namespace

std::string encode_document(const Document& document, const std::string& format,
                            const Control& control) {
    if (format == "pdf") return pdf_of(document, control);
    if (format == "svg") return svg_of(document, 0, qt_graphics());
    if (format == "gif") return gif_of(document, control);
    return encode_picture(image_of(document, 0, format == "png" ? Colour{} : white), format,
                          document.key);
}

QImage image_of(const Document& document, int page, Colour background) {
    const QPoint size = qt(document.size * document.pixels_a_unit).toPoint();
    return painted_image({size.x(), size.y()}, background, [&](QPainter& painter) {
        QtCanvas canvas(painter, document.pixels_a_unit);
        document.draw(canvas, page);
    });
}

void print_pages(QPagedPaintDevice& device, const Document& document, const std::vector<int>& pages,
                 const Control& control) {
    QPainter painter;
    if (!painter.begin(&device)) fail("the printer cannot be used");
    const double scale =
        std::min(device.width() / document.size.x, device.height() / document.size.y);
    // So near to 1, it is only the rounding of the page's size.
    QtCanvas canvas(painter, std::abs(scale - 1) < 0.003 ? 1 : scale);
    for (const int page : pages) {
        if (control.stop.stop_requested()) throw Stopped();
        if (control.progress) control.progress(1.0 * page / document.pages);
        if (page != pages.front()) device.newPage();
        document.draw(canvas, page);
    }
}

}  // namespace ratrun
