#pragma once

#include <cstdint>
#include <string>

namespace ratrun {

struct Colour {
    std::uint32_t argb = 0;

    [[nodiscard]] int alpha() const { return static_cast<int>(argb >> 24); }
    [[nodiscard]] Colour faded(double opacity) const;
    /// With its brightness multiplied; what goes past full takes the saturation down.
    [[nodiscard]] Colour lit(double factor) const;
    /// Opaque, and that share of the way to the other.
    [[nodiscard]] Colour mixed(Colour other, double share) const;
    /// #rrggbb, or #rrggbbaa.
    [[nodiscard]] std::string css() const;

    friend bool operator==(Colour, Colour) = default;
};

constexpr Colour rgb(std::uint32_t bits) {
    return {0xFF000000 | bits};
}

inline constexpr Colour black = rgb(0);
inline constexpr Colour white = rgb(0xFFFFFF);

}  // namespace ratrun
