#pragma once

#include "judge/task.hpp"

namespace ratrun::judge {

/// From tiny to large, and chosen to expose mistakes. Of any task but routes, the last
/// `timed_cases` are alike, each with four times the area of the one before.
std::vector<Case> cases_for(const Rules& rules, std::size_t count, std::uint64_t seed);
inline constexpr std::size_t timed_cases = 3;

/// Whether the program may be asked it. For all routes, it must be quick even without pruning.
bool is_fair(const Rules& rules, const Case& asked);

/// Cases that are a little simpler than this one, the boldest first.
std::vector<Case> simpler_cases(const Rules& rules, const Case& asked);

}  // namespace ratrun::judge
