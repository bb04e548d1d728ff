#pragma once

#include "formats/text/block.hpp"
#include "formats/text/rows.hpp"
#include "maze/geometry.hpp"
#include "maze/grid_bits.hpp"
#include "maze/say.hpp"
#include "maze/words.hpp"

/// The readers of text, and what they share.
namespace ratrun {

/// Collects the start and goal marks of a text into a draft, noting where they conflict.
class MarkCollector {
public:
    MarkCollector(const Source& source, Draft& draft) : source_(source), draft_(draft) {}

    /// `written` is the mark as it stands in the source.
    void add(Role role, Symbol symbol, Point tile, std::string_view written);
    /// Whatever stands between the lines of a drawing. Throws Error unless it is a mark or floor.
    void add_drawn(Symbol symbol, Point tile, std::string_view written);

private:
    const Source& source_;
    Draft& draft_;
    Symbol goal_symbol_ = 0;
};

[[noreturn]] void refuse_symbol(const Source& source, std::string_view written);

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

enum class Polarity : std::uint8_t { usual, zero_is_wall, doubtful };

/// What the pattern of a grid of numbers, read with 1 as the wall, says about that reading.
Polarity polarity_of(const Draft& draft, const ReadOptions& options);

}  // namespace ratrun
