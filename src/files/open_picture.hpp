#pragma once

#include <QImage>

#include "formats/pictures/picture.hpp"

namespace ratrun {

/// The picture that a maze was read from, for drawing a route on.
struct SourcePicture {
    QImage image;
    Lattice lattice;
};

/// Whether the bytes begin as PNG, JPEG or BMP do.
bool is_picture(std::string_view bytes);

/// Throws Error if the picture is damaged, or claims a size past the limit.
QImage decode_picture(std::string_view bytes);

std::pair<Reading, SourcePicture> open_picture(QImage image, const ReadOptions& options);

/// Stores the key as PNG text, where `open_picture` finds it.
void attach_key(QImage& image, const PictureKey& key);

}  // namespace ratrun
