#pragma once

#include "formats/draft.hpp"
#include "formats/text/source.hpp"

/// The header row and the index that pandas, R and spreadsheets write round a table.
namespace ratrun {

/// Removes the first line if it names the columns, and returns it.
std::string_view take_column_labels(const Source& source, Lines& lines,
                                    std::vector<Guess>& guesses);

/// Removes the first field of each row if those number the rows. `heading` is the line that stood
/// above them, if any did.
void remove_row_labels(std::string_view heading, Lines& rows, std::vector<Guess>& guesses);

}  // namespace ratrun
