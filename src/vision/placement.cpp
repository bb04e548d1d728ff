#include "vision/picture.hpp"

namespace ratrun {

Spot Placement::centre(Point tile) const {
    return centres.empty()
               ? Spot{lattice.across.centre(tile.x), lattice.down.centre(tile.y)}
               : centres[static_cast<std::size_t>(tile.y) * lattice.across.tiles + tile.x];
}

void Placement::enlarge(double factor, Spot shift) {
    lattice = {
        {lattice.across.first * factor + shift.x, lattice.across.pitch * factor,
         lattice.across.tiles},
        {lattice.down.first * factor + shift.y, lattice.down.pitch * factor, lattice.down.tiles}};
    for (Spot& spot : centres) spot = spot * factor + shift;
}

}  // namespace ratrun
