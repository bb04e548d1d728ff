#include "design/difficulty.hpp"

#include <algorithm>
#include <utility>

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

constexpr int cells_in_sight = 3;

/// Whether all that lies past the step from `from` to `cell` ends within `depth` cells, short of
/// the target.
// NOLINTNEXTLINE(misc-no-recursion): `depth` is small.
bool is_seen_to_end(const CellMaze& maze, Point from, Point cell, Point target, int depth) {
    if (cell == target || depth == 0) return false;
    for (int side = 0; side < maze.grid().sides(cell); ++side) {
        if (!maze.is_open(cell, side)) continue;
        const Point next = maze.through(cell, side);
        if (next != from && !is_seen_to_end(maze, cell, next, target, depth - 1)) return false;
    }
    return true;
}

/// It gives up after `most` steps.
std::size_t steps_walked(const CellMaze& maze, Point from, Point target, bool ties_go_last,
                         std::size_t most, Pacer& pacer) {
    const CellGrid& grid = maze.grid();
    std::vector<bool> visited(grid.count());
    std::vector<std::uint8_t> sides_back;
    std::size_t steps = 0;
    for (Point at = from; at != target && steps < most; ++steps, pacer.tick()) {
        visited[grid.number(at)] = true;
        std::optional<Point> best;
        maze.for_each_way(at, [&](Point next) {
            if (visited[grid.number(next)] ||
                is_seen_to_end(maze, at, next, target, cells_in_sight))
                return;
            if (!best || squared_distance(grid, next, target) <
                             squared_distance(grid, *best, target) + ties_go_last)
                best = next;
        });
        if (best) {
            sides_back.push_back(grid.side_towards(*best, at));
            at = *best;
        } else {
            at = maze.through(at, sides_back.at(sides_back.size() - 1));
            sides_back.pop_back();
        }
    }
    return steps;
}

/// The steps that a person with a pencil takes: one who heads for the target at each fork, sees
/// dead ends up to three cells deep, and goes back when stuck. It is the least from either end,
/// with ties broken either way. A route must exist.
std::size_t pencil_steps(const CellMaze& maze, const Control& control) {
    Pacer pacer(control, 0);
    std::size_t least = SIZE_MAX;
    for (const bool ties_go_last : {false, true}) {
        least = steps_walked(maze, maze.start, maze.goal, ties_go_last, least, pacer);
        least = steps_walked(maze, maze.goal, maze.start, ties_go_last, least, pacer);
    }
    return least;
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
