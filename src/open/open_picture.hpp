#pragma once

#include "draw/bitmap.hpp"
#include "formats/pictures/picture.hpp"

namespace ratrun {

/// The picture that a maze was read from, for drawing a route on.
struct SourcePicture {
    Bitmap image;
    Lattice lattice;
};

/// Throws Error for a size past the limit.
void check_picture_size(std::int64_t width, std::int64_t height);

std::pair<Reading, SourcePicture> open_picture(const Bitmap& image, const ReadOptions& options);

/// The `Bitmap::key` of a picture of this size.
std::string key_text(Point size, const PictureKey& key);

}  // namespace ratrun
