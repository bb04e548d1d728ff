#include "book/puzzle_layout.hpp"

#include <array>
#include <optional>

#include "maze/geometry.hpp"
#include "maze/lattice.hpp"

namespace ratrun {
namespace {

/// The way from an end's cell straight out of the maze: by a gap if it has one, and otherwise by
/// the top or the bottom where it can.
std::optional<Point> way_out(const Grid& grid, Point cell, bool upwards) {
    std::optional<Point> found;
    for (const int direction : upwards ? std::array{3, 2, 0, 1} : std::array{1, 0, 2, 3}) {
        const Point step = directions[direction];
        Point at = cell + step + step;
        while (grid.contains(at) && grid.is_wall(at)) at = at + step;
        if (!grid.contains(at) && (!found || grid.is_floor(cell + step))) found = step;
    }
    return found;
}

bool covers_floor(const Grid& grid, const Rect& place) {
    const Rect near = place.grown(0.5);
    const TileRange tiles{tile_under(near.corner()),
                          tile_under(near.far_corner() - Vec{1e-9, 1e-9})};
    bool covers = false;
    (tiles & TileRange::of(grid)).for_each([&](Point tile) {
        covers |= is_cell(tile) && grid.is_floor(tile);
    });
    return covers;
}

}  // namespace

PuzzleLayout::PuzzleLayout(const Maze& given, const Rect& frame)
    : thin(has_thin_walls(given)),
      maze(thin ? with_ends_in_cells(given) : given),
      box(bounds(maze.grid)) {
    const double rough = std::min(frame.width / box.width, frame.height / box.height);
    const double icon_points = std::clamp(std::min(frame.width, frame.height) / 9, 14.0, 46.0);
    if (!thin) box = box.adjusted(0, -4 / rough, 0, 2 / rough);  // clear of the captions
    add_end(maze.start, true, icon_points / rough);
    for (const Point goal : maze.goals) add_end(goal, false, icon_points / rough);
    tile = std::min(frame.width / box.width, frame.height / box.height);
}

void PuzzleLayout::add_end(Point cell, bool is_start, double icon) {
    const bool has_gate = thin && (is_start || maze.goals.size() == 1);
    const Point step = has_gate ? way_out(maze.grid, cell, is_start).value_or(Point{}) : Point{};
    if (step == Point{}) icon = thin ? 1.7 : 0.95;
    Rect place = Rect::around(centre(cell) + vec(step) * (1.25 + icon / 2), {icon, icon});
    // A figure is wider than a cell, and a shape may bulge beside its gate.
    while (step != Point{} && covers_floor(maze.grid, place)) place = place.moved(vec(step));
    ends.push_back({is_start, place, cell, cell + step});
    box = box | place;
}

}  // namespace ratrun
