#pragma once

#include "game/level.hpp"
#include "open/open_picture.hpp"
#include "ratrun/cells.hpp"
#include "views/plain.hpp"
#include "views/theme.hpp"

namespace ratrun {

/// Whole pictures of one maze, as files.
struct PictureOptions {
    std::string format = "png";
    /// "lines" or "blocks". If empty: lines where the maze has thin walls, else blocks.
    std::string style{};
    std::optional<Theme> theme{};  ///< In place of a style.
    int cell = 0;        ///< Pixels for a cell between lines, or for a block; 0 to suit the maze.
    int wall_width = 0;  ///< Pixels, for lines; 0 to suit the cell.
    PlainLook look{};    ///< Its colours.
    std::string title{};
    bool has_gaps = false;  ///< With arrows, at ends that lie on the outer wall.
};

/// Throws Error if a generated maze of these cells could not be drawn so.
void check_picture_of(const CellGrid& cells, const PictureOptions& options);

/// Throws Error if the picture would be too large.
Document picture_of(Level level, Route route, PictureOptions options);

}  // namespace ratrun
