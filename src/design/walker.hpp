#pragma once

#include "ratrun/cells.hpp"

namespace ratrun {

/// The steps that a person with a pencil takes: one who heads for the target at each fork, sees
/// dead ends up to three cells deep, and goes back when stuck. It is the least from either end,
/// with ties broken either way. A route must exist.
std::size_t pencil_steps(const CellMaze& maze, const Control& control = {});

}  // namespace ratrun
