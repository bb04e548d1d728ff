#pragma once

#include <functional>
#include <optional>
#include <set>

#include "formats/draft.hpp"
#include "formats/text/source.hpp"
#include "formats/text/symbols.hpp"

namespace ratrun {

/// The lines of a text that are its grid, and those above and below it.
struct Block {
    Lines above;
    Lines rows;
    Lines below;
    /// A line of words among the rows.
    std::optional<std::string_view> intruder{};
    bool has_stated_size = false;  ///< Its header has the size of all its rows, so none is a label.
};

/// Whether a line is words, and no row. The symbols are those that the rows use, in upper case.
using IsWords = std::function<bool(std::string_view line, const std::set<Symbol>& symbols)>;

/// The grid's rows are the lines that are shaped like most others. Words, a few numbers and ruled
/// lines round them are no part of it. Whatever may be a row with a slip in it stays a row, so that
/// the reader refuses it. There is at least one line, and so at least one row.
/// `has_rules` is false where dashes may be tiles of any kind.
Block find_block(const Lines& lines, const IsWords& is_words, bool has_rules = true);
/// For a grid of symbols, or of the numbers 0 to 4. `wall` is 0 unless the user named one.
Block find_block(const Lines& lines, Symbol wall);

/// Up to four whole numbers with nothing else but punctuation, as in "(3, 4)" or "20x15".
std::vector<std::int64_t> few_numbers(std::string_view line);

/// The note on a line above the grid that was not read.
Guess skipped_title(const Source& source, std::string_view line);

/// Gives the draft what the lines round its grid say, and a guess for each that is skipped. `N`,
/// `rows columns`, and `W H` followed by the start and the goal are understood. Other places leave
/// an end that is not marked in doubt. Throws Error for a size that is not the grid's.
void read_surroundings(const Source& source, const Block& block, Draft& draft);

/// Removes the first line if it names the columns, and returns it.
std::string_view take_column_labels(const Source& source, Lines& lines,
                                    std::vector<Guess>& guesses);

/// Removes the first field of each row if those number the rows. `heading` is the line that stood
/// above them, if any did.
void remove_row_labels(std::string_view heading, Lines& rows, std::vector<Guess>& guesses);

}  // namespace ratrun
