#include "lab/sketch.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "maze/geometry.hpp"
#include "maze/grid_bits.hpp"
#include "maze/limits.hpp"
#include "maze/say.hpp"

namespace ratrun {
namespace {

/// Puts missing ends on the first and the last floor.
Maze with_ends(Maze maze) {
    maze.unit = Unit::tile;
    if (!maze.goals.empty()) return maze;
    std::optional<Point> first;
    Point last;
    GridBits::for_each(maze.grid, [&](Point tile) {
        first = first.value_or(tile);
        last = tile;
    });
    maze.set(first.value_or(last), Tile::start);
    maze.set(last, Tile::goal);
    return maze;
}

/// In steps of one side at a time, so that a slanted wall has no gaps and a passage no breaks.
/// Returns whether any visit did.
bool along_line(Point from, Point to, const auto& visit) {
    bool changed = false;
    const Point span{std::abs(to.x - from.x), std::abs(to.y - from.y)};
    for (Point at = from;;) {
        changed = visit(at) || changed;
        if (at == to) return changed;
        const bool across = (2LL * std::abs(at.x - from.x) + 1) * span.y <
                            (2LL * std::abs(at.y - from.y) + 1) * span.x;
        at = at + (across ? Point{to.x > from.x ? 1 : -1, 0} : Point{0, to.y > from.y ? 1 : -1});
    }
}

}  // namespace

void check_fits_lab(Point tiles) {
    if (std::max(tiles.x, tiles.y) > limits::lab_side)
        fail("this maze is too large for the Lab, which holds up to {0}x{0} tiles",
             limits::lab_side);
}

void check_fits_lab(const CellGrid& grid) {
    if (grid.kind == GridKind::square)
        return check_fits_lab(tile_of_cell({grid.width, grid.height}));
    if (std::max(grid.width, grid.height) > limits::lab_other_grid_side)
        fail("this maze is too large for the Lab, which holds up to {0}x{0} cells of this grid",
             limits::lab_other_grid_side);
}

void check_fits_lab(const Specimen& specimen) {
    const Grid& tiles = specimen.maze.grid;
    specimen.cells ? check_fits_lab(specimen.cells->grid())
                   : check_fits_lab(Point{tiles.width(), tiles.height()});
}

Sketch::Sketch(Maze maze) : now_{{with_ends(std::move(maze))}} {}

const Terrain& Sketch::terrain() const {
    if (!uncovered_) uncovered_ = now_.terrain.fitted_to(now_.maze);
    return *uncovered_;
}

Maze& Sketch::edit() {
    constexpr std::size_t history_bytes = 125'000'000;
    if (!std::exchange(in_stroke_, true)) {
        past_.push_back(now_);
        future_.clear();
        while (past_.size() * (area(now_.maze.grid) / 8 + now_.terrain.tiles.size()) >
               history_bytes)
            past_.pop_front();
    }
    now_.name.clear();
    now_.is_drawing = true;
    now_.is_resized = false;
    uncovered_.reset();
    return now_.maze;
}

bool Sketch::travel(std::deque<Version>& from, std::deque<Version>& to) {
    begin_stroke();
    if (from.empty()) return false;
    to.push_back(std::exchange(now_, std::move(from.back())));
    from.pop_back();
    uncovered_.reset();
    return true;
}

void Sketch::replace(Specimen specimen, bool is_drawing) {
    check_fits_lab(specimen);
    begin_stroke();
    edit();
    now_ = {std::move(specimen), is_drawing, ++sheets_};
    now_.maze = with_ends(std::move(now_.maze));
    // Nobody chose the first maze, so Undo must not lead back to it.
    if (sheets_ == 1 && !past_.back().is_drawing) past_.clear();
    begin_stroke();
}

void Sketch::clear() {
    replace({{Grid(maze().grid.width(), maze().grid.height())}});
}

void Sketch::resize(int width, int height) {
    const Maze& old = maze();
    Maze sized{Grid(width, height)};
    for (int y = 0; y < std::min(height, old.grid.height()); ++y) {
        for (int x = 0; x < std::min(width, old.grid.width()); ++x)
            sized.grid.set_wall({x, y}, old.grid.is_wall({x, y}));
    }
    const auto inside = [&](Point p) {
        return Point{std::min(p.x, width - 1), std::min(p.y, height - 1)};
    };
    sized.set(inside(old.start), Tile::start);
    for (const Point goal : old.goals) sized.set(inside(goal), Tile::goal);
    Terrain kept = terrain().fitted_to(sized);
    // The drawing as it was before it was cut stays a sheet of its own.
    const bool cuts = width < old.grid.width() || height < old.grid.height();
    const int same_sheet = cuts && !now_.is_resized ? 0 : sheet();
    replace({std::move(sized), {}, std::move(kept)}, true);
    if (same_sheet != 0) now_.sheet = same_sheet;
    now_.is_resized = true;
}

bool Sketch::draw(Point from, Point to, bool wall) {
    return along_line(from, to, [&](Point at) {
        if (!maze().grid.contains(at) || maze().tile(at) != (wall ? Tile::floor : Tile::wall))
            return false;
        edit().grid.set_wall(at, wall);
        return true;
    });
}

bool Sketch::paint(Point from, Point to, int cost) {
    return along_line(from, to, [&](Point at) {
        if (maze().tile(at) != Tile::floor || now_.terrain.at(at) == cost) return false;
        const Grid& grid = edit().grid;
        now_.terrain.paint(grid, at, cost);
        return true;
    });
}

bool Sketch::move_start(Point to) {
    if (maze().tile(to) != Tile::floor) return false;
    edit().start = to;
    return true;
}

bool Sketch::move_goal(std::size_t goal, Point to) {
    if (maze().tile(to) != Tile::floor || goal >= maze().goals.size()) return false;
    edit().goals[goal] = to;
    return true;
}

}  // namespace ratrun
