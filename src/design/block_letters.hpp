#pragma once

#include <optional>

#include "ratrun/maze.hpp"

namespace ratrun {

/// In cells.
struct BlockFace {
    int stroke;
    int counter;  ///< Between two upright strokes.
    int gap;      ///< Between letters.
    int height = 0;

    /// Above a capital, for its accent.
    [[nodiscard]] int headroom() const { return stroke + 2; }
};

/// Whether it is one of the Latin letters, digits and marks that `block_letter` draws.
bool has_block_letter(char32_t letter);
bool has_accent(char32_t letter);

/// A capital built of whole cells, so that it stays clear at sizes where a font's would blur. It is
/// the floor of a grid that includes the headroom, and two rows below the baseline.
Grid block_letter(char32_t letter, const BlockFace& face);

}  // namespace ratrun
