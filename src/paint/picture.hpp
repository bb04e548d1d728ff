#pragma once

#include "files/open_picture.hpp"
#include "game/level.hpp"
#include "paint/plain.hpp"

namespace ratrun {

/// Whole pictures of one maze, as files.
struct PictureOptions {
    std::string format = "png";
    /// "lines", "blocks" or a theme. If empty: lines where the maze has thin walls, else blocks.
    std::string style{};
    int cell = 0;        ///< Pixels for a cell between lines, or for a block; 0 to suit the maze.
    int wall_width = 0;  ///< Pixels, for lines; 0 to suit the cell.
    PlainLook look{};    ///< Its colours.
    QString title{};
};

/// Throws Error if a generated maze of this size could not be drawn so.
void check_picture_of_cells(Point tiles, const PictureOptions& options);

/// Throws Error, before writing anything, if the picture would be too large.
void write_picture(QIODevice& out, const Level& level, const Route& route,
                   const PictureOptions& options);

/// Draws on the picture that the maze came from.
void write_over(QIODevice& out, const SourcePicture& source, const Maze& maze, const Route& route,
                const PictureOptions& options);

}  // namespace ratrun
