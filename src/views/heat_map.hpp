#pragma once

#include "draw/canvas.hpp"
#include "maze/cell_bits.hpp"

namespace ratrun {

/// For 0 to 1. It darkens all the way, so it also reads in grey and to the colour-blind.
Colour heat_colour(double share);

/// A block or a cell for each value, row after row: pale where it is low, dark where high, and grey
/// for NaN.
Document heat_map(const std::vector<double>& values, int width, const SharedCells& cells = {});

}  // namespace ratrun
