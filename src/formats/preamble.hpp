#pragma once

#include "formats/draft.hpp"
#include "formats/source.hpp"
#include "formats/symbols.hpp"

namespace ratrun {

Message title_note(const Source& source, std::string_view line);

/// Removes leading lines that are mostly not maze symbols, with a note for each.
void skip_titles(const Source& source, Lines& lines, Symbol wall, std::vector<Message>& notes);

/// `N`, `rows cols`, or `W H` followed by the start and the goal.
struct SizeHeader {
    std::string_view written;
    std::vector<std::int64_t> numbers;  ///< Empty where there is no header.
};

SizeHeader take_size_header(const Source& source, Lines& lines);

/// Throws Error if the header disagrees with the draft's grid; else gives the draft its ends.
void apply_header(const Source& source, const SizeHeader& header, Draft& draft);

}  // namespace ratrun
