#pragma once

#include <optional>

#include "formats/draft.hpp"
#include "formats/text/source.hpp"
#include "formats/text/symbols.hpp"

namespace ratrun {

/// One symbol or number for each tile. `wall` is 0 unless the user named one. Rows may be blank.
Draft read_tile_grid(const Source& source, const Lines& written, Symbol wall);

/// The grid in a piece of a program.
struct Array {
    Lines rows;
    /// Where the text gives an end by name.
    std::string_view named_start;
    std::string_view named_goal;

    /// Such a pair may be in either order, so an end that is not marked as well must be given.
    void doubt_named_ends(const Source& source, Draft& draft) const;
};

// Each of these gives nothing if the text is not of its kind.

std::optional<Array> find_array(const Source& source, Symbol wall);

/// Rows in brackets, as programs and JSON write them.
std::optional<Draft> read_array(const Source& source, Symbol wall);

/// `+--+` and `o---o`.
std::optional<Draft> read_posts(const Source& source, Lines lines);

std::optional<Draft> read_underscores(const Source& source, Lines lines);
std::optional<Draft> read_box_drawing(const Source& source, Lines lines);
std::optional<Draft> read_cell_list(const Source& source);

/// `sides` may name the bits, as for `bit_order_named`.
std::optional<Draft> read_bit_masks(const Source& source, std::string_view sides);

std::optional<Draft> read_moving_ai(const Source& source, const Lines& lines, Symbol wall);

}  // namespace ratrun
