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
AnyMaze with_ends(AnyMaze maze) {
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

/// The next place from `at` on the line. Tiles go a side at a time, so that a slanted wall has no
/// gaps.
Point next_on_line(const AnyMaze& maze, Point from, Point at, Point to) {
    if (!maze.cells) {
        const bool across = (2LL * std::abs(at.x - from.x) + 1) * std::abs(to.y - from.y) <
                            (2LL * std::abs(at.y - from.y) + 1) * std::abs(to.x - from.x);
        return at + (across ? Point{to.x > from.x ? 1 : -1, 0} : Point{0, to.y > from.y ? 1 : -1});
    }
    const CellGrid grid = maze.lattice();
    Point nearest = at;
    for (int side = 0; grid.contains(at) && grid.contains(to) && side < grid.sides(at); ++side) {
        const Point next = grid.beside(at, side);
        if (grid.contains(next) &&
            squared_distance(grid, next, to) < squared_distance(grid, nearest, to))
            nearest = next;
    }
    return nearest;
}

/// Calls `visit(place, the one before)`, and returns whether any visit changed something.
bool along_line(const AnyMaze& maze, Point from, Point to, const auto& visit) {
    bool changed = visit(from, from);
    for (Point at = from; at != to;) {
        const Point before = std::exchange(at, next_on_line(maze, from, at, to));
        if (at == before) break;
        changed = visit(at, before) || changed;
    }
    return changed;
}

}  // namespace

void check_fits_lab(const CellGrid& cells) {
    const bool is_square = cells.kind == GridKind::square;
    const int most = is_square ? limits::lab_side / 2 : limits::lab_other_grid_side;
    if (std::max(cells.width, cells.height) > most)
        fail("this maze is too large for the Lab, which holds up to {0}x{0} cells of this grid",
             most);
}

void check_fits_lab(const AnyMaze& maze) {
    if (maze.cells) return check_fits_lab(maze.lattice());
    if (std::max(maze.grid.width(), maze.grid.height()) > limits::lab_side)
        fail("this maze is too large for the Lab, which holds up to {0}x{0} tiles",
             limits::lab_side);
}

Sketch::Sketch(AnyMaze maze, Terrain terrain)
    : now_{{with_ends(std::move(maze)), {}, std::move(terrain)}} {}

const Terrain& Sketch::terrain() const {
    if (!uncovered_) uncovered_ = now_.terrain.fitted_to(now_.maze);
    return *uncovered_;
}

AnyMaze& Sketch::edit() {
    constexpr std::size_t history_bytes = 125'000'000;
    if (!std::exchange(in_stroke_, true)) {
        past_.push_back(now_);
        future_.clear();
        while (past_.size() *
                   (area(now_.maze.grid) / (now_.maze.cells ? 1 : 8) + now_.terrain.tiles.size()) >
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
    check_fits_lab(specimen.maze);
    begin_stroke();
    edit();
    now_ = {std::move(specimen), is_drawing, ++sheets_};
    now_.maze = with_ends(std::move(now_.maze));
    // Nobody chose the first maze, so Undo must not lead back to it.
    if (sheets_ == 1 && !past_.back().is_drawing) past_.clear();
    begin_stroke();
}

void Sketch::clear() {
    if (!maze().cells) return replace({{Grid(maze().grid.width(), maze().grid.height())}});
    CellMaze open(maze().lattice());
    for_each_wall(open.grid(),
                  [&](Point cell, int /*side*/, Point next) { open.join(cell, next); });
    std::tie(open.start, open.goal) = std::pair(maze().start, maze().goals[0]);
    replace({std::move(open)});
}

void Sketch::resize(int width, int height) {
    const Maze& old = maze().tiles();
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

bool Sketch::set_wall_between(Point a, Point b, bool wall) {
    const CellMaze& old = *maze().cells;
    if (a == b || !old.has(a) || !old.has(b) || old.is_bridge(a) || old.is_bridge(b)) return false;
    const int side = old.grid().side_towards(a, b);
    if (old.is_open(a, side) != wall) return false;
    const auto changed = std::make_shared<CellMaze>(old);
    wall ? CellBits::close(*changed, a, side) : changed->join(a, b);
    edit().cells = changed;
    return true;
}

bool Sketch::draw(Point from, Point to, bool wall) {
    return along_line(maze(), from, to, [&](Point at, Point before) {
        if (maze().cells) return set_wall_between(before, at, wall);
        if (!maze().grid.contains(at) || maze().tile(at) != (wall ? Tile::floor : Tile::wall))
            return false;
        edit().grid.set_wall(at, wall);
        return true;
    });
}

bool Sketch::paint(Point from, Point to, int cost) {
    return along_line(maze(), from, to, [&](Point at, Point /*before*/) {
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
