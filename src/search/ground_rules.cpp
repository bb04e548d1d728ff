#include "search/ground_rules.hpp"

#include <algorithm>

#include "maze/cell_bits.hpp"
#include "maze/cost_history.hpp"
#include "maze/decimals.hpp"
#include "maze/geometry.hpp"
#include "maze/say.hpp"
#include "maze/words.hpp"

namespace ratrun {

void check_moves(int moves, const CellMaze* cells) {
    if (cells != nullptr && moves == 8)
        fail("a {} grid has no diagonals", name_of(cells->grid().kind));
    if (moves != 4 && moves != 8) fail("there are 4 or 8 moves, not {}", moves);
}

int walls_beside(int moves, std::string_view corners) {
    constexpr std::array<std::string_view, 3> rules{"never", "one", "always"};
    if (corners == rules[0]) return 0;
    const auto count = std::ranges::find(rules, lower_case(corners)) - rules.begin();
    if (count == std::ssize(rules))
        fail("{} cannot be '{}'; choose from {}", "corners", excerpt(corners),
             "never, one, always");
    return moves == 8 ? static_cast<int>(count) : 0;
}

void check_costs(const Grid& grid, const Costs* costs) {
    if (costs != nullptr && (costs->width() != grid.width() || costs->height() != grid.height()))
        fail("the costs are for {}x{} tiles, but the grid has {}x{}", costs->width(),
             costs->height(), grid.width(), grid.height());
}

GroundRules::GroundRules(const Grid& grid, int moves, const Costs* costs, std::string_view corners,
                         double weight)
    : grid_(grid), moves_(moves), costs_(costs), walls_beside_(walls_beside(moves, corners)) {
    check_moves(moves);
    check_costs(grid, costs);
    // Decimals are counted in whole units, so that 0.1 + 0.2 ties with 0.3. Where the units would
    // be too many for a double, or there are none, the costs are taken as they are.
    constexpr double most_units = 1e15;
    const double lowest = costs != nullptr ? costs->lower_bound() : 1;
    const double highest = costs != nullptr ? costs->upper_bound() : 1;
    const double scale =
        (costs != nullptr ? CostHistory::scale(*costs) : 1) * decimal_scale(weight);
    if (highest * std::max(weight, 1.0) * scale <= most_units) scale_ = scale;
    cheapest_ = in_units(lowest);
    guessed_step_ = in_units(lowest * weight);
}

}  // namespace ratrun
