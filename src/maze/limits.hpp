#pragma once

#include <cstddef>
#include <cstdint>

#include "ratrun/maze.hpp"

/// Every limit besides `max_side`. docs/limits.md states them for users.
namespace ratrun::limits {

inline constexpr int cells_a_side = (max_side - 1) / 2;
inline constexpr std::int64_t file_bytes = std::int64_t{256} << 20;

}  // namespace ratrun::limits
