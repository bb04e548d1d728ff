#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <variant>

#include "formats/draft.hpp"
#include "maze/plane.hpp"

namespace ratrun {

/// The marks that Ratrun draws.
inline constexpr std::uint32_t start_colour = 0xFF12A43C;
inline constexpr std::uint32_t goal_colour = 0xFFE01E2B;

/// A decoded picture: 0xAARRGGBB, row after row.
struct Pixels {
    int width = 0;
    int height = 0;
    std::span<const std::uint32_t> argb;

    [[nodiscard]] std::uint32_t at(Point p) const {
        return argb[static_cast<std::size_t>(p.y) * width + p.x];
    }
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

/// Where the tiles lie in a picture.
struct Placement {
    Lattice lattice;
    std::vector<Spot> centres{};  ///< Of each tile in reading order, if the lattice is not upright.

    [[nodiscard]] Spot centre(Point tile) const;
    void enlarge(double factor, Spot shift);
};

struct PictureDraft {
    Draft draft;
    Placement placement;
};

/// What a picture that Ratrun drew says about itself. An open room shows no lattice, and any
/// colours may have been chosen.
struct PictureKey {
    Lattice lattice;
    Unit unit = Unit::tile;
    std::uint32_t wall_colour = 0;
    bool outlined = false;  ///< What lies outside the walls round the start is solid.
};

/// A stroke by which a person adds wall, or rubs it out.
struct Retouch {
    Spot from;
    Spot to;
    double radius = 1;
    bool is_wall = true;
};

struct PictureQuery {
    std::optional<bool> light_walls{};
    /// In pixels, for a maze with no lattice.
    std::optional<Point> from{};
    std::optional<Point> to{};
    std::vector<Retouch> retouches{};
    std::optional<PictureKey> key{};
    Control control{};
};

/// A maze with no square lattice, solved in the picture's own pixels.
struct Tracing {
    std::optional<Message> doubt{};  ///< Why its ends are not known.
    Point start{};
    Point goal{};
    std::vector<Spot> line{};  ///< Empty where there is no way through.
    Route route{};             ///< The pixels under the line.
    double width = 0;          ///< Of a usual passage.
    Grid walls{};              ///< With a tile for each `factor` pixels.
    int factor = 1;
    std::vector<Guess> guesses{};
};

using PictureMaze = std::variant<PictureDraft, Tracing>;

/// Throws Error where there is no maze.
PictureMaze read_picture(const Pixels& pixels, const PictureQuery& query);

}  // namespace ratrun
