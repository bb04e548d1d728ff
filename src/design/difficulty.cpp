#include "design/difficulty.hpp"

#include <algorithm>
#include <utility>

#include "design/walker.hpp"
#include "maze/cell_bits.hpp"
#include "maze/geometry.hpp"
#include "maze/grid_bits.hpp"
#include "maze/lattice.hpp"
#include "maze/watch.hpp"

namespace ratrun {
namespace {

/// `for_each_way(place, visit)` gives the places one step away; those that are wall in `unseen` are
/// passed over.
Difficulty wrong_turns(Grid unseen, const Route& route, std::size_t steps_a_cell,
                       const auto& for_each_way, const Control& control) {
    struct Stray {
        Point at;
        std::uint32_t wrong_turn;
    };
    Pacer pacer(control, 0);
    for (const Point place : route.points) GridBits::close(unseen, place);

    // All wrong turns are followed at once, so a loop is shared between its two ends.
    Difficulty found;
    std::vector<Stray> layer;
    const auto spread = [&](Point from, const auto& wrong_turn) {
        for_each_way(from, [&](Point next) {
            if (unseen.is_wall(next)) return;
            GridBits::close(unseen, next);
            layer.push_back({next, wrong_turn()});
        });
    };
    for (std::size_t i = 0; i < route.steps(); ++i) {
        const std::size_t before = layer.size();
        spread(route.points[i], [&] { return static_cast<std::uint32_t>(layer.size()); });
        found.forks += layer.size() > before;
    }
    std::vector<std::size_t> depths(layer.size());
    for (std::size_t depth = 1; !layer.empty(); ++depth) {
        for (const Stray& stray : std::exchange(layer, {})) {
            depths[stray.wrong_turn] = depth;
            spread(stray.at, [&] { return stray.wrong_turn; });
            pacer.tick();
        }
    }
    for (const std::size_t steps : depths) {
        const std::size_t depth = (steps + steps_a_cell - 1) / steps_a_cell;
        found.deepest = std::max(found.deepest, depth);
        found.score += depth - 1;
    }
    return found;
}

Difficulty with_pencil(Difficulty found, const CellMaze& maze, std::size_t fewest,
                       const Control& control) {
    found.wasted = pencil_steps(maze, control) - fewest;
    if (fewest > 0)
        found.detour =
            static_cast<double>(fewest) / straight_line(maze.grid(), maze.start, maze.goal);
    return found;
}

}  // namespace

Difficulty difficulty_of(const Maze& maze, const Route& route, const Control& control) {
    const bool thin = has_thin_walls(maze);
    const auto ways = [](Point from, const auto& visit) {
        for (const Point step : directions) visit(from + step);
    };
    const auto is_counted = [=](Point tile) { return !thin || is_cell(tile); };
    const Difficulty found = wrong_turns(maze.grid, route, thin ? 2 : 1, ways, control);
    const std::size_t length = std::ranges::count_if(route.points, is_counted);
    if (length < 2) return found;

    CellMaze cells = cells_of(maze);
    const Unit unit = thin ? Unit::cell : Unit::tile;
    cells.start = shown(unit, *std::ranges::find_if(route.points, is_counted));
    cells.goal = shown(unit, *std::find_if(route.points.rbegin(), route.points.rend(), is_counted));
    return with_pencil(found, cells, length - 1, control);
}

Difficulty difficulty_of(const CellMaze& maze, const Route& route, const Control& control) {
    const auto ways = [&](Point from, const auto& visit) { maze.for_each_way(from, visit); };
    return with_pencil(wrong_turns(frame_of(maze).grid, route, 1, ways, control), maze,
                       route.steps(), control);
}

}  // namespace ratrun
