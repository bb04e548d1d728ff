#pragma once

#include "draw/bitmap.hpp"
#include "draw/colour.hpp"
#include "draw/tiles.hpp"

namespace ratrun {

/// The tiles at a pixel each or, if that is more than `most` a side, a sample of them.
Bitmap thumbnail(const Grid& grid, TileRange tiles, int most, Colour floor, Colour wall);

}  // namespace ratrun
