#pragma once

#include "book/paper.hpp"
#include "draw/canvas.hpp"
#include "lab/timeline.hpp"

namespace ratrun {

/// A grid with coordinates and an empty table of expansions, and then the same with its answers.
/// Throws Error for a search that keeps no open list, or that is too long to do by hand.
Document homework_of(const Timeline& timeline, const Paper& paper);

}  // namespace ratrun
