#pragma once

#include "book/maze_picker.hpp"
#include "draw/graphics.hpp"
#include "open/open_maze.hpp"

namespace ratrun {

/// A shape to grow a maze in. Both ways to make one throw Error if there is nothing to see.
struct Silhouette {
    /// What is opaque or, in an opaque picture, unlike its edge. An outline is filled in.
    static Silhouette of_picture(const Bitmap& picture);
    static Silhouette of_picture(const MazeSource& file);
    static Silhouette of_text(const std::string& text, const Graphics& graphics);

    /// On its side if its cells would be narrower than `least` in the frame, and that helps.
    void turn_to_fit(Vec frame, double least);

    /// Makes the requested mazes this shape, and large enough to show it unless their size is
    /// fixed.
    void apply_to(MazeRequest& request) const;

    Grid ink;            ///< The shape is its floor, a tile to a pixel.
    Point natural_size;  ///< In cells.
};

}  // namespace ratrun
