#pragma once

#include "formats/draft.hpp"

namespace ratrun {

enum class Polarity : std::uint8_t { usual, zero_is_wall, doubtful };

/// What the pattern of a grid of numbers, read with 1 as the wall, says about that reading.
Polarity polarity_of(const Draft& draft, const ReadOptions& options);

}  // namespace ratrun
