#pragma once

#include "draw/cell_shapes.hpp"
#include "draw/graphics.hpp"
#include "open/open_maze.hpp"

namespace ratrun {

/// A shape to grow a maze in. Each way to make one throws Error if there is nothing to see.
struct Silhouette {
    /// What is opaque or, in an opaque picture, unlike its edge. An outline is filled in.
    static Silhouette of_picture(const Bitmap& picture);
    static Silhouette of_picture(const MazeSource& file);
    /// Undoes `code`.
    static Silhouette of_code(std::string_view code);
    /// One of `shape_names()`.
    static Silhouette named(std::string_view name);
    /// In the boldest letters that fit in room for so many cells, or in `turned_room` on a turned
    /// page. It breaks only between words.
    static Silhouette of_name(const std::string& text, const Graphics& graphics, GridKind kind,
                              Vec room, std::optional<Vec> turned_room = {});
    /// Of a name, with a cell for each pixel.
    static Silhouette of_cells(const Grid& cells, std::array<Vec, 2> ends, int baseline);
    /// The floor of `pixels`, without its margins. With 0 cells to a pixel it has the usual size.
    static Silhouette cropped(const Grid& pixels, double cells_a_pixel);

    /// A "shape:" code, which stands for the picture in a book's file.
    [[nodiscard]] std::string code() const;

    /// On the recipe's grid, and as large as fits in room for so many cells.
    [[nodiscard]] CellMaze maze_within(Vec room, GenerateOptions recipe) const;

    Grid ink;            ///< The shape is its floor, a tile to a pixel.
    Point natural_size;  ///< In cells.

    /// A name is made to measure, so it keeps its natural size.
    struct Name {
        std::array<Vec, 2> ends;  ///< Where on the ink they should be.
        std::string text{};
        bool is_turned = false;
        bool fits = true;
        int first_link_row = 0;  ///< From here down, the ink only joins the last line's letters.
    };
    std::optional<Name> name{};
    std::optional<int> drawn{};  ///< Its number in `drawn_shapes()`.
};

/// The floor is where most of what it covers is floor.
Grid resized(const Grid& ink, Vec size);

/// The pixels that a drawing paints dark, as floor.
Grid ink_of(Point size, const Graphics& graphics, const Canvas::Drawing& drawing);

}  // namespace ratrun
