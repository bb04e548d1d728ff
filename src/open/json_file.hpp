#pragma once

#include <iosfwd>
#include <string>
#include <string_view>

#include "datasets/dataset.hpp"
#include "ratrun/text.hpp"

/// The `json` format: one maze as an object, with a list of 0 and 1 for each row.
namespace ratrun {

/// Stops early if the stream fails.
void write_maze_json(std::ostream& out, const Maze& maze, const Route& route,
                     const Control& control);

/// A line of a data set, which is such an object too.
std::string json_line(const Sample& sample);

bool is_maze_json(std::string_view text);
Reading read_maze_json(std::string_view text, const ReadOptions& options);

}  // namespace ratrun
