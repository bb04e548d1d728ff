#pragma once

#include "formats/text/block.hpp"

namespace ratrun {

Guess skipped_title(const Source& source, std::string_view line);

/// Gives the draft what the lines round its grid say, and a guess for each that is skipped. `N`,
/// `rows columns`, and `W H` followed by the start and the goal are understood. Other places leave
/// an end that is not marked in doubt. Throws Error for a size that is not the grid's.
void read_surroundings(const Source& source, const Block& block, Draft& draft);

}  // namespace ratrun
