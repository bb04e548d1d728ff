#pragma once

#include "views/scene.hpp"

namespace ratrun {

/// What is heard as the picture arrives at a new state.
std::vector<Effect> effects_of(const Level& level, const Moment& moment);

}  // namespace ratrun
