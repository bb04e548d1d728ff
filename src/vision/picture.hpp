#pragma once

#include <cstdint>
#include <optional>
#include <span>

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

    /// Those that it covers in a copy of the picture at `scale` times its size.
    void for_each_pixel(double scale, const Box& copy, const auto& visit) const {
        const double reach = std::max(radius * scale, 0.75);
        const Spot first = from * scale;
        const Spot way = to * scale - first;
        const double length_squared = std::max(way.x * way.x + way.y * way.y, 1e-9);
        ((Box::of(first.pixel()) | Box::of((first + way).pixel()))
             .grown(static_cast<int>(reach) + 1) &
         copy)
            .for_each([&](Point p) {
                const Spot offset = Spot::middle_of(p) - first;
                const double along =
                    std::clamp((offset.x * way.x + offset.y * way.y) / length_squared, 0.0, 1.0);
                if ((offset - way * along).length() <= reach) visit(p);
            });
    }
};

struct PictureQuery {
    std::optional<bool> light_walls{};
    std::optional<Point> from{};
    std::optional<Point> to{};
    bool counts_pixels = false;  ///< Otherwise the ends are in pixels only if there is no lattice.
    std::vector<Retouch> retouches{};
    std::optional<PictureKey> key{};
    Control control{};
};

/// A maze solved in the picture's own pixels.
struct Tracing {
    enum class Verdict : std::uint8_t {
        clear,
        ends_in_doubt,  ///< They are only the best guess.
        gap_in_doubt,   ///< At `gap` the line passes what may be a wall.
        blocked,        ///< There it crosses what looks like any other wall.
        shut,           ///< There is plainly no way.
    };
    enum Ground : std::uint8_t { bare, wall, sign, by_start, by_goal };

    Verdict verdict = Verdict::clear;
    Point start{};
    Point goal{};
    std::vector<Spot> line{};
    std::optional<Point> gap{};
    Spot across_gap{};  ///< A unit long.
    double width = 0;   ///< Of a usual passage.
    /// A Ground for each place. Only where the way is blocked are the two sides told apart.
    Levels map{};
    double scale = 1;  ///< Places of the map to a pixel.
    std::vector<Guess> guesses{};

    [[nodiscard]] bool has_way() const { return verdict < Verdict::blocked; }
    /// The pixels under the line.
    [[nodiscard]] Route route() const;
    /// Why a program must not take it for the answer.
    [[nodiscard]] std::optional<Message> doubt() const;
};

/// Either, or both.
struct PictureMaze {
    std::optional<PictureDraft> lattice{};
    std::optional<Tracing> tracing{};
};

/// Throws Error where there is no maze.
PictureMaze read_picture(const Pixels& pixels, const PictureQuery& query);

}  // namespace ratrun
