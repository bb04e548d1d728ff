#pragma once

#include "flows/element.hpp"
#include "lab/timeline.hpp"

namespace ratrun {

/// The pseudocode with its current line lit, and the lists that the algorithm keeps.
Element explainer(const Timeline& timeline, bool shows_lists);

}  // namespace ratrun
