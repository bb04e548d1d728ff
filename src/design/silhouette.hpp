#pragma once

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
    static Silhouette named(std::string_view name, const Graphics& graphics);
    static Silhouette of_text(const std::string& text, const Graphics& graphics);
    /// Wrapped, turned and stretched to fill room for so many cells.
    static Silhouette of_name(const std::string& text, const Graphics& graphics, Vec room);
    /// The floor of `pixels`, without its margins. With 0 cells to a pixel it has the usual size.
    static Silhouette cropped(const Grid& pixels, double cells_a_pixel);

    /// A "shape:" code, which stands for the picture in a book's file.
    [[nodiscard]] std::string code() const;

    /// A quarter turn clockwise.
    void turn();
    /// So that its natural size has these proportions.
    void stretch(Point size);

    /// On the recipe's grid, and as large as fits in room for so many cells.
    [[nodiscard]] CellMaze maze_within(Vec room, GenerateOptions recipe) const;

    Grid ink;            ///< The shape is its floor, a tile to a pixel.
    Point natural_size;  ///< In cells.
};

/// The pixels that a drawing paints dark, as floor.
Grid ink_of(Point size, const Graphics& graphics, const Canvas::Drawing& drawing);

}  // namespace ratrun
