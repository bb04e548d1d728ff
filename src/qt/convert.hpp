#pragma once

#include <QColor>
#include <QFont>
#include <QImage>

#include "draw/bitmap.hpp"
#include "draw/colour.hpp"
#include "draw/geometry.hpp"

/// Between the project's types and Qt's.
namespace ratrun {

inline QString qt(std::string_view text) {
    return QString::fromUtf8(text.data(), std::ssize(text));
}

inline QColor qt(Colour colour) {
    return QColor::fromRgba(colour.argb);
}

inline QPointF qt(Vec p) {
    return {p.x, p.y};
}

inline QRectF qt(const Rect& r) {
    return {r.x, r.y, r.width, r.height};
}

/// It shares the bitmap's pixels, so it must not outlive them.
inline QImage qt(const Bitmap& bitmap) {
    return {reinterpret_cast<const uchar*>(bitmap.data.get()), bitmap.width, bitmap.height,
            QImage::Format_ARGB32};
}

/// The rounded face of the game and its pages, with a Chinese one behind it.
inline QFont display_font(int pixels) {
    QFont font;
    font.setFamilies({"Quicksand", "WenQuanYi Micro Hei"});
    font.setPixelSize(std::max(pixels, 1));
    font.setWeight(QFont::Bold);
    return font;
}

}  // namespace ratrun
