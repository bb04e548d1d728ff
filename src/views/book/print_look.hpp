#pragma once

#include "book/book.hpp"
#include "views/theme.hpp"

/// The ink, figures and type of a printed page, within what a press accepts. Lengths are in points.
namespace ratrun {

struct PrintLook {
    /// For a book's pages.
    static PrintLook of(const BookLayout& layout, const Theme& theme, const Graphics& graphics);

    /// By its name in the line art or, with a theme, in that.
    void draw_figure(Canvas& canvas, std::string_view name, const Rect& area,
                     bool mirrored = false) const;
    /// Stands in for a colour where there is only black ink.
    [[nodiscard]] Colour in_colour(Colour colour) const { return is_black ? black : colour; }

    Colour ink = black;
    Colour answer = rgb(0xC8281E);
    bool is_black = false;
    bool colours_figures = false;  ///< Otherwise they are left to be coloured in.
    const Theme* theme = nullptr;
    /// If set, a theme's pictures are flattened with it, since they may be partly transparent.
    const Graphics* flattener = nullptr;
    EndSizes ends{};
    std::optional<double> wall_width{};
    bool rounds_walls = false;
};

void draw_arrow(Canvas& canvas, Vec from, Vec to, Colour ink);

/// Four stars in a row that ends at `right`, full up to the band.
void draw_band_stars(Canvas& canvas, Vec right, double size, Band band, Colour ink);

/// Shrunk to fit, down to the least type; past that it is cut short.
void print_line(Canvas& canvas, const Rect& area, std::string_view words, Lettering style);
/// Likewise, but wrapped, and in the middle of the area.
void print_block(Canvas& canvas, const Rect& area, const std::string& words, Lettering style);

}  // namespace ratrun
