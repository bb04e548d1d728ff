#pragma once

#include <functional>
#include <span>
#include <vector>

#include "routes/count/budget.hpp"
#include "routes/count/frontier.hpp"

namespace ratrun {

/// A number's words, lowest first.
using Limbs = std::vector<std::uint64_t>;

/// Plays the turns from the first state to the last, and gives the number of routes of each length.
/// `report` gets the estimated work of what was just done, and may throw to stop.
std::vector<Limbs> count_through(std::span<const Turn> turns, Budget& budget,
                                 const std::function<void(double)>& report);

/// The sum of what `count_through` will report.
double work_in(std::span<const Turn> turns);

}  // namespace ratrun
