#pragma once

#include "vision/scan.hpp"

namespace ratrun {

/// Runs the stages that need no lattice: walls, arena, signs, ends and way. Nothing if there is no
/// maze.
std::optional<Tracing> trace_maze(const Shrunk& picture, const PictureQuery& query);

}  // namespace ratrun
