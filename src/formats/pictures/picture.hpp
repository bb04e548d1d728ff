#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "formats/draft.hpp"

namespace ratrun {

/// The marks that Ratrun draws.
inline constexpr std::uint32_t start_colour = 0xFF12A43C;
inline constexpr std::uint32_t goal_colour = 0xFFE01E2B;

/// A decoded picture: 0xAARRGGBB, row after row.
struct Pixels {
    int width = 0;
    int height = 0;
    std::span<const std::uint32_t> argb;
};

/// Where the tiles lie along one axis of a picture. Pixel i reaches from i to i + 1.
struct Axis {
    double first = 0.5;  ///< The centre of tile 0.
    double pitch = 1;
    int tiles = 0;

    [[nodiscard]] double centre(double tile) const { return first + tile * pitch; }
};

struct Lattice {
    Axis across;
    Axis down;
};

struct PictureDraft {
    Draft draft;
    Lattice lattice;
};

/// What a picture that Ratrun drew says about itself. An open room shows no lattice, and any
/// colours may have been chosen.
struct PictureKey {
    Lattice lattice;
    Unit unit = Unit::tile;
    std::uint32_t wall_colour = 0;
    bool outlined = false;  ///< What lies outside the walls round the start is solid.
};

/// Throws Error where there is no square lattice. Dark is wall, unless `light_walls`.
PictureDraft read_picture(const Pixels& pixels, bool light_walls,
                          const std::optional<PictureKey>& key = {});

}  // namespace ratrun
