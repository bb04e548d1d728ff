#pragma once

#include <iosfwd>
#include <string>
#include <vector>

#include "any/any_maze.hpp"
#include "ratrun/text.hpp"

namespace ratrun {

/// `write_maze`, which also takes "json", "npy" and "graph". The last is all that another grid has,
/// and there it holds `costs` too.
std::vector<Message> write_maze_file(std::ostream& out, const AnyMaze& maze,
                                     const WriteOptions& options,
                                     const std::optional<Costs>& costs = {});

}  // namespace ratrun
