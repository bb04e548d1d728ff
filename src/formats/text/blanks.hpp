#pragma once

#include <optional>

#include "formats/draft.hpp"
#include "formats/text/rows.hpp"
#include "formats/text/source.hpp"

/// Rows and columns with nothing in them: floor where the floor is blank, and otherwise padding.
namespace ratrun {

/// The lines of a grid again, with the lines of blanks that stand among and round them.
Lines with_blank_rows(const Source& source, const Lines& lines);

/// The first line with nothing on it between two lines of one source.
std::optional<std::string_view> empty_line_between(std::string_view above, std::string_view below);

/// A note on the first empty line inside a grid, unless the whole of it is double-spaced.
void note_empty_line(const Source& source, const Lines& lines, std::vector<Guess>& guesses);

/// Whole rows and columns of blanks round a grid.
struct Margin {
    Point before;
    Point after;
};

/// Puts back into `rows` the inner blank rows of `written`, of which `rows` are the others, tidied
/// to these `widths`. Returns what lies round them.
Margin restore_blank_rows(const Source& source, const Lines& written, Split split,
                          const std::vector<std::size_t>& widths, Lines& rows, Draft& draft);

/// Makes the margin floor, unless it is only the paper round a walled maze.
void add_margin(Margin margin, Draft& draft);

}  // namespace ratrun
