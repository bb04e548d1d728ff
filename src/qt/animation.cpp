#include <QHash>
#include <QImage>
#include <array>

#include <gif_lib.h>

#include "qt/documents.hpp"
#include "ratrun/error.hpp"

namespace ratrun {
namespace {

/// Drawings have few colours, and those must not flicker or be dithered.
QList<QRgb> commonest_colours(const QImage& image) {
    QHash<QRgb, int> counts;
    for (int y = 0; y < image.height(); ++y) {
        const std::span line(reinterpret_cast<const QRgb*>(image.constScanLine(y)), image.width());
        for (const QRgb colour : line) ++counts[colour];
    }
    QList<QRgb> colours = counts.keys();
    std::ranges::sort(colours, std::greater{},
                      [&](QRgb colour) { return std::pair(counts.value(colour), colour); });
    colours.resize(256, colours.front());
    return colours;
}

/// The smallest part that holds every difference.
QRect changed_part(const QImage& before, const QImage& now) {
    if (before.isNull()) return now.rect();
    QRect part;
    for (int y = 0; y < now.height(); ++y) {
        if (std::memcmp(before.constScanLine(y), now.constScanLine(y), now.bytesPerLine()) != 0)
            part |= QRect(0, y, now.width(), 1);
    }
    return part.isNull() ? QRect(0, 0, 1, 1) : part;
}

void check_gif(int status) {
    if (status != GIF_OK) throw std::bad_alloc();  // it writes to memory
}

void put_frame(GifFileType* file, const QImage& image, QRect part, int milliseconds) {
    const QImage piece = image.copy(part).convertToFormat(QImage::Format_RGB32);
    const QList<QRgb> palette = commonest_colours(piece);
    QImage indexed = piece.convertToFormat(QImage::Format_Indexed8, palette);
    std::array<GifColorType, 256> colours{};
    std::ranges::transform(palette, colours.begin(), [](QRgb colour) {
        return GifColorType{static_cast<GifByteType>(qRed(colour)),
                            static_cast<GifByteType>(qGreen(colour)),
                            static_cast<GifByteType>(qBlue(colour))};
    });
    const ColorMapObject map{256, 8, false, colours.data()};
    const GraphicsControlBlock timing{DISPOSE_DO_NOT, false, milliseconds / 10,
                                      NO_TRANSPARENT_COLOR};
    std::array<GifByteType, 4> block{};
    EGifGCBToExtension(&timing, block.data());
    check_gif(EGifPutExtension(file, GRAPHICS_EXT_FUNC_CODE, block.size(), block.data()));
    check_gif(EGifPutImageDesc(file, part.x(), part.y(), part.width(), part.height(), false, &map));
    for (int y = 0; y < part.height(); ++y)
        check_gif(EGifPutLine(file, indexed.scanLine(y), part.width()));
}

}  // namespace

std::string gif_of(const Document& document, const Control& control) {
    std::string bytes;
    const auto append = [](GifFileType* file, const GifByteType* data, int size) {
        static_cast<std::string*>(file->UserData)
            ->append(reinterpret_cast<const char*>(data), size);
        return size;
    };
    const auto close = [](GifFileType* file) { EGifCloseFile(file, nullptr); };
    std::unique_ptr<GifFileType, decltype(close)> file(EGifOpen(&bytes, append, nullptr), close);
    if (!file) throw std::bad_alloc();
    EGifSetGifVersion(file.get(), true);
    const Vec size = (document.size * document.pixels_a_unit).rounded();
    check_gif(EGifPutScreenDesc(file.get(), static_cast<int>(size.x), static_cast<int>(size.y), 8,
                                0, nullptr));
    check_gif(EGifPutExtensionLeader(file.get(), APPLICATION_EXT_FUNC_CODE));
    check_gif(EGifPutExtensionBlock(file.get(), 11, "NETSCAPE2.0"));
    check_gif(EGifPutExtensionBlock(file.get(), 3, "\1\0\0"));  // loop for ever
    check_gif(EGifPutExtensionTrailer(file.get()));
    QImage before;
    for (int page = 0; page < document.pages; ++page) {
        if (control.stop.stop_requested()) throw Stopped();
        if (control.progress) control.progress(1.0 * page / document.pages);
        const QImage image = image_of(document, page, white);
        put_frame(file.get(), image, changed_part(before, image), document.milliseconds_on(page));
        before = image;
    }
    file.reset();
    return bytes;
}

}  // namespace ratrun
