#include "views/thumbnail.hpp"

namespace ratrun {

Bitmap thumbnail(const Grid& grid, TileRange tiles, int most, Colour floor, Colour wall) {
    // An odd stride meets walls and cells in turn, where an even one would see only posts.
    const int stride = ((std::max(tiles.width(), tiles.height()) + most - 1) / most) | 1;
    Bitmap image = Bitmap::of_size((tiles.width() + stride - 1) / stride,
                                   (tiles.height() + stride - 1) / stride);
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x)
            image.at(x, y) =
                grid.is_wall(tiles.first + Point{x * stride, y * stride}) ? wall.argb : floor.argb;
    }
    return image;
}

}  // namespace ratrun
