#include "draw/colour.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>

namespace ratrun {

Colour Colour::faded(double opacity) const {
    return {static_cast<std::uint32_t>(std::lround(alpha() * opacity)) << 24 | (argb & 0xFFFFFF)};
}

Colour Colour::lit(double factor) const {
    const std::array<std::uint32_t, 3> channels{argb >> 16 & 255, argb >> 8 & 255, argb & 255};
    const double high = std::ranges::max(channels);
    const double range = high - std::ranges::min(channels);
    const double value = std::min(high * factor, 255.0);
    const double saturation =
        range == 0 ? 0 : std::max(0.0, range / high - (high * factor - value) / 255);
    std::uint32_t bits = argb >> 24;
    for (const std::uint32_t channel : channels)
        bits = bits << 8 |
               std::lround(value * (1 - saturation * (high - channel) / std::max(range, 1.0)));
    return {bits};
}

Colour Colour::mixed(Colour other, double share) const {
    Colour blend = black;
    for (const int shift : {0, 8, 16})
        blend.argb |= static_cast<std::uint32_t>(
                          std::lerp(argb >> shift & 255, other.argb >> shift & 255, share))
                      << shift;
    return blend;
}

std::string Colour::css() const {
    return fmt::format("#{:06x}", argb & 0xFFFFFF) +
           (alpha() == 255 ? "" : fmt::format("{:02x}", alpha()));
}

}  // namespace ratrun
