#pragma once

#include <ostream>
#include <string_view>

#include "ratrun/cells.hpp"

/// The `graph` format: a maze of any grid as JSON, with its cells' centres and its passages.

namespace ratrun {

/// Stops early if the stream fails.
void write_graph(std::ostream& out, const CellMaze& maze, const Route& route = {},
                 const Control& control = {}, const std::optional<Costs>& costs = {});

bool is_graph_text(std::string_view text);

/// Throws Error unless it is as `write_graph` writes it, in any order and spacing.
std::pair<CellMaze, std::optional<Costs>> read_graph(std::string_view text);

}  // namespace ratrun
