#include "paint/canvas.hpp"

#include <QBuffer>
#include <QGuiApplication>
#include <QImageWriter>
#include <QRegularExpression>
#include <QSvgGenerator>
#include <ostream>
#include <span>

#include "files/disk.hpp"
#include "files/language.hpp"
#include "paint/pens.hpp"

namespace ratrun {
namespace {

/// XML and PDF cannot hold control characters.
QString one_line(const QString& text) {
    return qt(printable(text.simplified().toStdString()));
}

}  // namespace

void need_fonts() {
    if (QCoreApplication::instance() != nullptr) return;
    static std::array<std::string, 3> words{"ratrun", "-platform", "offscreen"};
    static std::array<char*, 4> argv{words[0].data(), words[1].data(), words[2].data()};
    static int argc = words.size();
    qunsetenv("QT_QPA_PLATFORMTHEME");       // a desktop's theme would look for the display
    new QGuiApplication(argc, argv.data());  // for good: Qt cannot be shut down after main
}

std::unique_ptr<QPdfWriter> make_pdf(QIODevice& out, QSizeF page, const QString& title) {
    need_fonts();
    auto pdf = std::make_unique<QPdfWriter>(&out);
    pdf->setResolution(72);
    pdf->setPageSize(QPageSize(page, QPageSize::Point, {}, QPageSize::ExactMatch));
    pdf->setPageMargins({});
    pdf->setTitle(one_line(title));
    pdf->setCreator("Ratrun");
    return pdf;
}

void write_canvas(QIODevice& out, const std::string& format, QSize size, const QString& title,
                  const std::function<void(QPainter&)>& paint,
                  const std::function<void(QImage&)>& finish) {
    const auto paint_on = [&](QPaintDevice& device) {
        QPainter painter(&device);
        paint(painter);
    };
    if (format == "pdf") {
        paint_on(*make_pdf(out, size, title));
    } else if (format == "svg") {
        need_fonts();
        QSvgGenerator svg;
        svg.setOutputDevice(&out);
        svg.setSize(size);
        svg.setViewBox(QRect({}, size));
        svg.setResolution(96);
        svg.setTitle(
            one_line(title.isEmpty() ? "Ratrun" : title).toHtmlEscaped());  // Qt does not escape it
        svg.setDescription("Ratrun");
        paint_on(svg);
    } else {
        if (!title.isEmpty()) need_fonts();
        QImage image(size, QImage::Format_ARGB32_Premultiplied);
        if (image.isNull()) throw std::bad_alloc();
        image.fill(format == "png" ? Qt::transparent : Qt::white);
        paint_on(image);
        const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()),
                               image.sizeInBytes() / 4);
        if (std::ranges::all_of(pixels, [](QRgb pixel) { return qAlpha(pixel) == 255; }))
            image.reinterpretAsFormat(QImage::Format_RGB32);
        if (finish) finish(image);
        write_image(out, image, format);
    }
}

void write_binary_file(const std::string& path, const std::function<void(QIODevice&)>& write) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    write(buffer);
    write_file(path,
               [&](std::ostream& out) { out.write(buffer.data().constData(), buffer.size()); });
}

std::optional<Message> missing_letters(const QString& title) {
    if (title.isEmpty()) return std::nullopt;
    need_fonts();
    const QFontMetricsF metrics(display_font(100));
    QString missing;
    for (const char32_t letter : one_line(title.left(300)).toUcs4()) {
        const QString text = QString::fromUcs4(&letter, 1);
        if (QChar::isPrint(letter) && !QChar::isMark(letter) && !metrics.inFontUcs4(letter) &&
            !missing.contains(text))
            missing += text;
    }
    if (missing.isEmpty()) return std::nullopt;
    return say("no font here has these letters of the title, so they will not show: {}",
               excerpt(missing.toStdString()));
}

QColor colour_named(const QString& name) {
    // Qt would take the first digits as alpha, and has no short form with it.
    QString text = name.trimmed();
    if (text.startsWith('#') && text.size() == 5)
        text.replace(QRegularExpression("([^#])"), "\\1\\1");
    if (text.startsWith('#') && text.size() == 9) text = '#' + text.right(2) + text.mid(1, 6);
    return QColor::fromString(text);
}

void write_image(QIODevice& out, const QImage& image, const std::string& format) {
    QImageWriter writer(&out, format.c_str());
    if (format == "jpg") writer.setQuality(95);
    if (!writer.write(image)) fail("cannot write {}: {}", format, out.errorString().toStdString());
}

void paint_line(QPainter& painter, const QRectF& area, const QString& text, double height,
                Qt::Alignment alignment, QFont::Weight weight) {
    // Set large and scaled down, so that the spacing is not rounded to whole units.
    constexpr int set_size = 100;
    constexpr int most_letters = 300;
    const PainterScope scope(painter);
    const QString line = one_line(text.left(most_letters));
    painter.setFont(display_font(set_size, weight));
    const double scale =
        std::min(height / set_size,
                 area.width() / (QFontMetricsF(painter.font()).horizontalAdvance(line) + 1));
    painter.translate(area.topLeft());
    painter.scale(scale, scale);
    painter.drawText(QRectF({}, area.size() / scale),
                     static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextDontClip, line);
}

}  // namespace ratrun
