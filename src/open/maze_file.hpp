#pragma once

#include <iosfwd>
#include <string>
#include <vector>

#include "ratrun/text.hpp"

namespace ratrun {

/// `write_maze`, which also takes "json" and "npy".
std::vector<Message> write_maze_file(std::ostream& out, const Maze& maze,
                                     const WriteOptions& options);

}  // namespace ratrun
