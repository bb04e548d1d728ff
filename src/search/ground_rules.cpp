#include "search/ground_rules.hpp"

#include "maze/geometry.hpp"
#include "maze/say.hpp"

namespace ratrun {

void check_moves(int moves) {
    if (moves != 4 && moves != 8) fail("there are 4 or 8 moves, not {}", moves);
}

GroundRules::GroundRules(const Grid& grid, int moves, const Costs* costs)
    : grid_(grid), moves_(moves), costs_(costs) {
    check_moves(moves);
    if (costs != nullptr && (costs->width() != grid.width() || costs->height() != grid.height()))
        fail("the costs are for {}x{} tiles, but the grid has {}x{}", costs->width(),
             costs->height(), grid.width(), grid.height());
    // A route through every tile must still fit.
    const double dearest =
        (costs != nullptr ? costs->upper_bound() : 1) * static_cast<double>(area(grid));
    while (dearest * scale_ > 1.1e18) scale_ /= 10;
    cheapest_ = in_units(costs != nullptr ? costs->lower_bound() : 1);
}

}  // namespace ratrun
