#pragma once

#include "vision/end_marks.hpp"

namespace ratrun {

/// The room between the walls of a maze of any shape, in a scan's pixels.
struct Passages {
    double width = 0;  ///< Of a usual one.
    Levels walls;
    Levels litter;   ///< Ink that is too small to be wall, such as letters and marks.
    Levels outside;  ///< Of the outline, which bridges the doors.
    Plane<std::uint16_t> clearance;  ///< From the walls, in fifths of a pixel.
    std::vector<EndMark> marks;      ///< In and round the maze.
    bool has_coloured_lines = false;
    bool is_maze = false;  ///< It has thin walls inside it, and long ways between them.

    /// With `sees_colours` false, long lines of another colour than most walls are a drawn route.
    /// `ends` are kept within the planes.
    Passages(const Scan& scan, int level, const Pieces& pieces, const Figure& figure,
             const std::vector<Point>& ends, bool sees_colours);

    /// Inside the outline, where a passage is at least that share of the usual width.
    [[nodiscard]] Levels wider_than(double share) const;
};

/// A gap in the outline that leads somewhere.
struct Doorway {
    Point middle;
    std::vector<Point> pixels;
};

std::vector<Doorway> doorways_of(const Passages& passages, const Levels& floor);

}  // namespace ratrun
