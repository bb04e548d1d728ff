#pragma once

#include <optional>

#include "formats/draft.hpp"
#include "formats/source.hpp"
#include "formats/symbols.hpp"

namespace ratrun {

/// One symbol or number for each tile. `wall` is 0 unless the user named one.
Draft read_tile_grid(const Source& source, Lines rows, Symbol wall);

}  // namespace ratrun
