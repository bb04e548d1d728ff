#pragma once

#include <string>

#include "draw/canvas.hpp"

/// The drawings in assets/art/, which print in black or in colour at any size.
///
/// "draw NAME" begins one. A shape has its "title" and may name a "traveller"; any other line is a
/// part, painted over those before:
///
///     [both] [maze] COLOUR PATH
///
/// "both" adds its mirror image, and "maze" lets the maze fill it. The colour "ink" is the pen's
/// own, and "line" fills nothing. A path has SVG's M, L, Q, C and Z; O x y radius; E x y across
/// down; R x y width height radius; S x y radius for a star; and T width to make it a tube.
namespace ratrun {

struct LineArt {
    struct Part {
        Path path;
        std::optional<Colour> fill{};
        double tube = 0;
        bool holds_maze = false;
    };

    std::string name;
    std::string title{};
    std::string traveller{};  ///< The figure whose errand suits a shape.
    std::vector<Part> parts{};
};

/// The square that they are drawn on.
inline constexpr Rect art_square{0, 0, 100, 100};

const std::vector<LineArt>& drawn_shapes();
std::vector<std::string> shape_names();
/// The same, translated.
std::vector<std::string> shape_titles();
/// Null if there is none.
const LineArt* figure_named(std::string_view name);

/// Without colours, it is left white to be coloured in.
void draw_part(Canvas& canvas, const LineArt::Part& part, const Pen& pen, bool has_colours);

}  // namespace ratrun
