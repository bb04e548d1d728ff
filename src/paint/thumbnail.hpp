#pragma once

#include <QImage>

#include "ratrun/maze.hpp"

namespace ratrun {

/// The grid at a pixel a tile or, if that is more than `most` a side, at a sample of its tiles.
QImage thumbnail(const Grid& grid, int most, const QColor& floor, const QColor& wall);

}  // namespace ratrun
