#pragma once

#include "formats/draft.hpp"
#include "formats/source.hpp"
#include "formats/symbols.hpp"

namespace ratrun {

Guess skipped_title(const Source& source, std::string_view line);

/// Removes leading lines that are mostly not maze symbols, and returns the last of them.
std::string_view skip_titles(const Source& source, Lines& lines, Symbol wall,
                             std::vector<Guess>& guesses);

/// `N`, `rows cols`, or `W H` followed by the start and the goal.
struct SizeHeader {
    std::string_view written;
    std::vector<std::int64_t> numbers;  ///< Empty where there is no header.
};

SizeHeader take_size_header(const Source& source, Lines& lines, std::vector<Guess>& guesses);

/// Gives the draft the header's ends. Throws Error if a size disagrees with the grid; a lone number
/// that does is taken for a count of something else.
void apply_header(const Source& source, const SizeHeader& header, Draft& draft);

}  // namespace ratrun
