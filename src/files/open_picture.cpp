#include "files/open_picture.hpp"

#include <QBuffer>
#include <QImageReader>
#include <QTextStream>

#include "maze/limits.hpp"
#include "maze/say.hpp"
#include "maze/words.hpp"

namespace ratrun {
namespace {

constexpr const char* key_name = "Ratrun lattice";

/// The key begins with the picture's size, because editors keep the text when they resize.
std::optional<PictureKey> key_of(const QImage& image) {
    QString text = image.text(key_name);
    QTextStream in(&text);
    QSize size;
    PictureKey key;
    int in_cells = 0;
    int outlined = 0;
    in >> size.rwidth() >> size.rheight() >> in_cells >> outlined >> key.wall_colour;
    for (Axis* axis : {&key.lattice.across, &key.lattice.down})
        in >> axis->first >> axis->pitch >> axis->tiles;
    key.outlined = outlined != 0;
    key.unit = in_cells != 0 ? Unit::cell : Unit::tile;
    if (in.status() != QTextStream::Ok || size != image.size()) return std::nullopt;
    // An edit may also have recoloured it.
    const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
    const auto* end = pixels + qsizetype{image.width()} * image.height();
    const bool has_colours = std::any_of(pixels, end, [&](QRgb pixel) {
        return pixel == key.wall_colour || pixel == start_colour || pixel == goal_colour;
    });
    return has_colours ? std::optional(key) : std::nullopt;
}

void check_picture_size(QSize size) {
    if (std::max(size.width(), size.height()) <= max_side &&
        1LL * size.width() * size.height() <= limits::picture_pixels)
        return;
    fail("a picture of {}x{} pixels is past the limit of {} a side and {} million in all",
         size.width(), size.height(), max_side, limits::picture_pixels / 1'000'000);
}

}  // namespace

bool is_picture(std::string_view bytes) {
    return bytes.starts_with("\x89PNG") || bytes.starts_with("\xFF\xD8\xFF") ||
           (bytes.starts_with("BM") && bytes.substr(0, 18).find('\0') != std::string_view::npos);
}

QImage decode_picture(std::string_view bytes) {
    QBuffer buffer;
    buffer.setData(QByteArray::fromRawData(bytes.data(), std::ssize(bytes)));
    QImageReader::setAllocationLimit(0);  // the size is checked here, with a better message
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    check_picture_size(reader.size());
    QImage image = reader.size().isValid() ? reader.read() : QImage();
    if (image.isNull()) fail("the picture cannot be read");
    return image;
}

std::pair<Reading, SourcePicture> open_picture(QImage image, const ReadOptions& options) {
    const std::string wall = lower_case(options.wall);
    if (!wall.empty() && wall != "white" && wall != "black")
        fail("for a picture, --wall takes black or white");
    check_picture_size(image.size());
    image.convertTo(QImage::Format_ARGB32);
    if (image.isNull()) throw std::bad_alloc();
    const std::span argb(reinterpret_cast<const QRgb*>(image.constBits()),
                         static_cast<std::size_t>(image.width()) * image.height());
    PictureDraft found = read_picture({image.width(), image.height(), argb}, wall == "white",
                                      wall.empty() ? key_of(image) : std::nullopt);
    return {settle(std::move(found.draft), options), {std::move(image), found.lattice}};
}

void attach_key(QImage& image, const PictureKey& key) {
    QString text;
    QTextStream out(&text);
    out << image.width() << ' ' << image.height() << ' ' << int{key.unit == Unit::cell} << ' '
        << int{key.outlined} << ' ' << key.wall_colour;
    for (const Axis& axis : {key.lattice.across, key.lattice.down})
        out << ' ' << axis.first << ' ' << axis.pitch << ' ' << axis.tiles;
    image.setText(key_name, text);
}

}  // namespace ratrun
