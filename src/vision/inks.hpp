#pragma once

#include <vector>

#include "vision/picture.hpp"

namespace ratrun {

enum class Ink : std::uint8_t { paper, wall, green, red, other };

/// A picture with each pixel sorted by what it can mean.
struct InkMap {
    int width = 0;
    int height = 0;
    std::vector<Ink> inks;
    double blurred = 0;  ///< The share of pixels that are far from both main colours.

    /// There is paper all round.
    [[nodiscard]] Ink at(int x, int y) const {
        const bool inside = x >= 0 && y >= 0 && x < width && y < height;
        return inside ? inks[static_cast<std::size_t>(y) * width + x] : Ink::paper;
    }

    /// Calls `visit(line, begin, end)` for each stretch of wall along the box's rows or columns.
    void for_each_run(const Box& box, bool along_rows, const auto& visit) const {
        // Columns too are followed row by row, which is how the pixels lie in memory.
        std::vector<int> began(along_rows ? 1 : box.width(), -1);
        for (int y = box.top; y <= box.bottom; ++y) {
            for (int x = box.left; x < box.right + int{along_rows}; ++x) {
                const bool wall = x < box.right && y < box.bottom &&
                                  inks[static_cast<std::size_t>(y) * width + x] == Ink::wall;
                int& begin = began[along_rows ? 0 : x - box.left];
                if (wall == (begin >= 0)) continue;
                if (!wall) visit(along_rows ? y : x, begin, along_rows ? x : y);
                begin = wall ? (along_rows ? x : y) : -1;
            }
        }
    }
};

/// The grey behind transparent pixels: white, unless all that was drawn on them is light.
int backdrop_for(const Pixels& pixels);

/// Takes the picture's two main colours as wall and paper. A blend of them is wall from `strength`
/// up.
InkMap sort_inks(const Pixels& pixels, bool light_walls, double strength);

/// JPEG greys the rim of a coloured mark, which then passes for a sliver of wall.
InkMap without_halos(const InkMap& sheet);

/// Round the large pieces of wall, leaving out margins, captions and specks. Empty if that
/// would leave out much of the wall.
Box find_drawing(const InkMap& sheet);

/// Draws a reading back over the picture: the wall ink that it leaves uncovered, as a share of the
/// rest. `wall_width` is in pixels, and 0 for blocks.
double unexplained_share(const InkMap& sheet, const PictureDraft& picture, double wall_width);

/// Thin walls between cells, which explain all the ink among them.
std::optional<PictureDraft> read_line_drawing(const InkMap& sheet, const Box& box);

/// Every tile a block of one size, down to a single pixel.
std::optional<PictureDraft> read_blocks(const InkMap& sheet, const Box& box);

}  // namespace ratrun
