#pragma once

#include "vision/picture.hpp"

namespace ratrun {

struct CrispMaze {
    PictureDraft picture;
    /// Otherwise it explains the walls, but a closer look may find a better lattice or the ends.
    bool is_certain = false;
    /// Sharp, and a whole maze of cells, so that no other lattice of blocks can be right.
    bool is_sound = false;
};

/// Whether most of it is in two flat colours or nearly all in four, as no photograph is.
bool is_flat(const Pixels& pixels);

/// For upright pictures in flat colours, as programs draw them, down to one pixel a tile.
std::optional<CrispMaze> read_crisp(const Pixels& pixels, std::optional<bool> light_walls,
                                    const std::optional<PictureKey>& key);

}  // namespace ratrun
