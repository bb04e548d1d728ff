#pragma once

#include <QImage>

#include "draw/bitmap.hpp"
#include "draw/geometry.hpp"

class QPainter;

/// Decoding and encoding picture files.
namespace ratrun {

/// Throws Error if the picture is damaged, or claims a size past the limit.
QImage decode_picture(std::string_view bytes);
Bitmap bitmap_of(QImage image);
/// `key` is that of a Bitmap.
std::string encode_picture(QImage image, const std::string& format, const std::string& key = {});

/// Nothing by nothing if it cannot be decoded.
Vec natural_size(const Art& art);
void paint_art(QPainter& painter, const Art& art, const QRectF& area);

}  // namespace ratrun
