#pragma once

#include "vision/crisp.hpp"
#include "vision/scan.hpp"

namespace ratrun {

struct FoundLattice {
    PictureDraft picture;
    bool is_crisp = false;  ///< A program drew it, in flat colours.
};

/// The square lattice that explains a picture best, which may be the one that `crisp` has.
std::optional<FoundLattice> read_lattice(const Pixels& pixels, const Shrunk& shrunk,
                                         const PictureQuery& query, std::optional<CrispMaze> crisp);

}  // namespace ratrun
