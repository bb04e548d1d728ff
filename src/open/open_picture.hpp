#pragma once

#include "draw/bitmap.hpp"
#include "vision/picture.hpp"

namespace ratrun {

/// The picture that a maze was read from, for drawing a route on.
struct SourcePicture {
    Bitmap image;
    Placement placement{};
    /// Where it has no square lattice, or pixels were asked for. The maze is then only a frame,
    /// with a tile for each pixel.
    std::optional<Tracing> tracing{};
    Box part{};                     ///< What was read; the map of a tracing begins at its corner.
    std::optional<Maze> lattice{};  ///< Where there is one besides the tracing.
};

/// A person's corrections, in the picture's pixels.
struct PictureEdits {
    std::optional<Box> crop{};
    std::vector<Retouch> retouches{};
    std::optional<Point> start{};
    std::optional<Point> goal{};
    bool counts_pixels = false;  ///< The answer is in pixels, even where there is a lattice.
};

/// Throws Error for a size past the limit.
void check_picture_size(std::int64_t width, std::int64_t height);

std::pair<Reading, SourcePicture> open_picture(const Bitmap& image, const ReadOptions& options,
                                               const PictureEdits& edits = {},
                                               const Control& control = {});

/// The `Bitmap::key` of a picture of this size.
std::string key_text(Point size, const PictureKey& key);

}  // namespace ratrun
