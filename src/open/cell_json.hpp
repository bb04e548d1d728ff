#pragma once

#include <optional>
#include <string_view>

#include "formats/draft.hpp"

namespace ratrun {

/// JSON with an object for each cell, which has a field for each side or says whether it is wall.
/// Nothing if the text is no such JSON.
std::optional<Draft> read_cell_json(std::string_view text, std::string_view sides);

}  // namespace ratrun
