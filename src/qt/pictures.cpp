#include "qt/pictures.hpp"

#include <QBuffer>
#include <QImageReader>
#include <QImageWriter>
#include <QPainter>
#include <QSvgRenderer>
#include <map>

#include "maze/say.hpp"
#include "open/file_kind.hpp"
#include "open/open_picture.hpp"

namespace ratrun {
namespace {

constexpr const char* key_name = "Ratrun lattice";

struct Decoded {
    std::weak_ptr<const std::string> source;
    std::unique_ptr<QSvgRenderer> curves;
    QImage pixels;
};

/// A renderer cannot be shared between threads, so each has its own.
const Decoded& decoded(const Art& art) {
    thread_local std::map<const std::string*, Decoded> kept;
    std::erase_if(kept, [](const auto& entry) { return entry.second.source.expired(); });
    Decoded& entry = kept[art.bytes.get()];
    if (!entry.source.expired()) return entry;
    if (art.is_svg) {
        entry.curves = std::make_unique<QSvgRenderer>(QByteArray::fromStdString(*art.bytes));
    } else {
        entry.pixels = decode_picture(*art.bytes);
    }
    entry.source = art.bytes;
    return entry;
}

}  // namespace

QImage decode_picture(std::string_view bytes) {
    QBuffer buffer;
    buffer.setData(QByteArray::fromRawData(bytes.data(), std::ssize(bytes)));
    QImageReader::setAllocationLimit(0);  // the size is checked here, with a better message
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    check_picture_size(reader.size().width(), reader.size().height());
    QImage image = reader.size().isValid() ? reader.read() : QImage();
    if (image.isNull()) refuse_picture();
    return image;
}

Bitmap bitmap_of(QImage image) {
    check_picture_size(image.width(), image.height());
    const auto kept = std::make_shared<QImage>(std::move(image));
    kept->convertTo(QImage::Format_ARGB32);
    if (kept->isNull()) throw std::bad_alloc();
    return {kept->width(),
            kept->height(),
            {kept, reinterpret_cast<std::uint32_t*>(kept->bits())},
            kept->text(key_name).toStdString()};
}

std::string encode_picture(QImage image, const std::string& format, const std::string& key) {
    const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()),
                           image.sizeInBytes() / 4);
    if (std::ranges::all_of(pixels, [](QRgb pixel) { return qAlpha(pixel) == 255; }))
        image.reinterpretAsFormat(QImage::Format_RGB32);
    if (!key.empty() && format == "png") image.setText(key_name, QString::fromStdString(key));
    QBuffer out;
    QImageWriter writer(&out, format.c_str());
    if (format == "jpg") writer.setQuality(95);
    if (!writer.write(image))
        fail("cannot write {}: {}", format, writer.errorString().toStdString());
    return out.data().toStdString();
}

Vec natural_size(const Art& art) {
    const Decoded& picture = decoded(art);
    const QSizeF size = picture.curves ? picture.curves->viewBoxF().size() : picture.pixels.size();
    return size.isEmpty() ? Vec{} : Vec{size.width(), size.height()};
}

void paint_art(QPainter& painter, const Art& art, const QRectF& area) {
    const Decoded& picture = decoded(art);
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    picture.curves ? picture.curves->render(&painter, area)
                   : painter.drawImage(area, picture.pixels);
    painter.restore();
}

}  // namespace ratrun
