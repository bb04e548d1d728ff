#pragma once

/// The numbers that the tracer goes by. A length is in halves of a usual passage's width, and a
/// strength in usual walls, unless its name says otherwise. Change one only if the score on real
/// pictures gains by it: docs/pictures.md has the method.
namespace ratrun::tuning {

// Size.
inline constexpr double side_in_pixels = 900;
inline constexpr double least_half_in_pixels = 3.5;  ///< A finer maze is looked at more closely,
inline constexpr double most_pixels = 2.2e6;         ///< within this.

// Walls.
inline constexpr double floor_reach = 2.5;  ///< What is dark and broader than twice this is shade.
inline constexpr double blur = 0.125;
inline constexpr double light_patch = 4;  ///< Walls are compared with those within a few of these.
inline constexpr double ink = 0.5;
inline constexpr double faint_ink = 0.38;   ///< Enough to show where the maze is.
inline constexpr double light_skew = 0.35;  ///< From here on, the lines in a picture are light.

// Arena.
inline constexpr double dominant_share = 0.3;  ///< Of the longest piece of wall between the ends.
inline constexpr double table_breadth = 3.5;   ///< In the thinnest of those pieces.
inline constexpr double neighbour_reach = 3;
inline constexpr double least_outer_wall = 4.2;  ///< Anything shorter beside the maze is a sign.
inline constexpr double arena_closing = 3;
/// A maze has long walls, and passages of one width. The shares that do must add up to this.
inline constexpr double likeness = 1.2;

// Route.
inline constexpr double outside_cost = 1e4;
inline constexpr double wall_cost = 1e6;  ///< Times the sixth power of the strength.
inline constexpr double crossing = 0.4;   ///< A route over anything stronger is in doubt,
inline constexpr double squeeze =
    0.2;  ///< and so is one that must pass nearer to a wall than this.
inline constexpr double margin_run = 25;  ///< So long a run along the rim may be outside the maze.
inline constexpr double end_zone = 3;     ///< So near to an end, a mark or a bar may be crossed.
inline constexpr double least_wall = 8;   ///< Anything with less than this inside it is no maze.

// Ends.
inline constexpr double colourful = 0.18;  ///< How far a mark's colour is from the floor's.
inline constexpr double largest_mark = 7;
inline constexpr double sign_reach = 5;       ///< How far outside a door its arrow or word may be.
inline constexpr double least_detour = 1.07;  ///< A route as straight as this joins no maze's ends.
inline constexpr double least_way =
    0.4;  ///< Nor does one this short, as a share of the maze's span.

// Lattice.
inline constexpr unsigned few_tiles = 100;
inline constexpr double uncovered = 0.2;  ///< The share of the walls that may lie outside it.

}  // namespace ratrun::tuning
