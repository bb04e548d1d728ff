#pragma once

#include "book/paper.hpp"
#include "draw/canvas.hpp"
#include "lab/timeline.hpp"

namespace ratrun {

/// A grid with coordinates and an empty table of expansions, and then the same with its answers.
/// Throws Error for a search that keeps no open list, or that is too long to do by hand.
Document homework_of(const Timeline& timeline, const Paper& paper);

/// A sheet for each name, each with a different grid of this size that takes the same number of
/// expansions; and then one key to them all.
Document class_homework(const std::vector<std::string>& names, const Contender& contender,
                        Point size, bool has_costs, std::uint64_t seed, const Paper& paper);

}  // namespace ratrun
