#pragma once

#include "views/book/print_look.hpp"

namespace ratrun {

/// As large as fits in the frame, which is in points.
void draw_puzzle(Canvas& canvas, const Rect& frame, const Puzzle& puzzle, bool solved,
                 const PrintLook& look);

/// The same, for one that is made of tiles.
void draw_printed_board(Canvas& canvas, const Rect& frame, const Puzzle& puzzle, bool solved,
                        const PrintLook& look);

}  // namespace ratrun
