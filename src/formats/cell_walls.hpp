#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "formats/draft.hpp"
#include "maze/plane.hpp"

/// Walls that are stored with each cell, as four bits whose meaning has to be found out.
namespace ratrun {

/// The bit of each side: right, down, left and up.
using BitOrder = std::array<int, 4>;
inline constexpr BitOrder plain_bits{0, 1, 2, 3};

/// Right, down, left or up as 0 to 3, for a name such as "N", "top" or "has_left_wall".
std::optional<int> side_named(std::string_view name);

/// From the sides' initials, lowest bit first, such as "NESW" or "TRBL".
std::optional<BitOrder> bit_order_named(std::string_view initials);

/// Whether most neighbours agree in some order of the bits, and the border is all of one kind.
bool look_like_cell_walls(const Levels& cells);

/// Takes the order in which neighbours agree on their shared walls, trying `expected` first, and a
/// set bit for what the border is made of. Throws Error where that settles nothing, unless the
/// order `is_given`.
Draft draft_of_cell_walls(const Levels& cells, std::optional<BitOrder> expected, bool is_given);

/// Cells that come with their places, in any order and from any origin.
class PlacedCells {
public:
    void add(std::int64_t x, std::int64_t y, std::uint8_t value);
    /// Throws Error unless they fill a rectangle exactly. Its box begins at the least place.
    [[nodiscard]] Levels plane() const;

private:
    std::vector<std::pair<Point, std::uint8_t>> cells_;
};

bool is_micromouse_file(std::string_view bytes);
/// The binary `.maz`: a byte for each cell, in columns from the bottom left.
Draft read_micromouse_file(std::string_view bytes);

}  // namespace ratrun
