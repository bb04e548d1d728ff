#include "draw/cell_shapes.hpp"

#include <algorithm>
#include <numbers>

#include "draw/tiles.hpp"
#include "maze/geometry.hpp"

namespace ratrun {
namespace {

constexpr double slant = std::numbers::sqrt3 / 2;

Vec hub_of(const CellGrid& grid) {
    return vec({grid.height, grid.height});
}

/// `turns` count clockwise from the top.
Vec polar(const CellGrid& grid, double radius, double turns) {
    return hub_of(grid) + Transform::turn(360 * turns)(Vec{0, -radius});
}

double turns_to(const CellGrid& grid, Vec place) {
    const Vec away = place - hub_of(grid);
    const double turns = std::atan2(away.x, -away.y) / (2 * std::numbers::pi);
    return turns - std::floor(turns);
}

CellEdge edge_in_ring(const CellGrid& grid, Point cell, int side) {
    const auto inner_arc = [&](Point of) {
        const double share = 1.0 / grid.row_length(of.y);
        return CellEdge{polar(grid, of.y, of.x * share), polar(grid, of.y, (of.x + 1) * share),
                        of.y};
    };
    const Point next = grid.beside(cell, side);
    if (next.y < cell.y) return inner_arc(cell);
    const double share = 1.0 / grid.row_length(cell.y);
    if (next.y == grid.height)
        return {polar(grid, next.y, cell.x * share), polar(grid, next.y, (cell.x + 1) * share),
                next.y};
    if (next.y > cell.y) return inner_arc(next);
    const double turns = (cell.x + (side == 0 ? 1 : 0)) * share;
    return {polar(grid, cell.y, turns), polar(grid, cell.y + 1, turns)};
}

void for_each_ring_cell_near(const CellGrid& grid, const Rect& area, const auto& visit) {
    const Vec hub = hub_of(grid);
    const Vec nearest{std::clamp(hub.x, area.x, area.right()),
                      std::clamp(hub.y, area.y, area.bottom())};
    const double heading = turns_to(grid, area.centre());
    double farthest = 0;
    double spread = area.contains(hub) ? 0.5 : 0;
    for (const Vec corner : {area.corner(), area.far_corner(), Vec{area.x, area.bottom()},
                             Vec{area.right(), area.y}}) {
        farthest = std::max(farthest, (corner - hub).length());
        spread = std::max(spread, std::abs(std::remainder(turns_to(grid, corner) - heading, 1)));
    }
    for (int ring = static_cast<int>((nearest - hub).length());
         ring < grid.height && ring <= farthest; ++ring) {
        const int length = grid.row_length(ring);
        const int first = static_cast<int>((heading - spread + 1) * length);
        const int count = std::min(length, static_cast<int>(2 * spread * length) + 2);
        for (int i = 0; i < count; ++i) visit(Point{(first + i) % length, ring});
    }
}

/// From one cell to the next across, and from one row to the next.
Vec pitch_of(GridKind kind) {
    return kind == GridKind::hex        ? Vec{1, slant}
           : kind == GridKind::triangle ? Vec{slant, 1.5}
                                        : Vec{1, 1};
}

}  // namespace

CellEdge edge_of(const CellGrid& grid, Point cell, int side) {
    if (grid.kind == GridKind::round) return edge_in_ring(grid, cell, side);
    const Vec middle = centre(grid, cell);
    const Vec out = centre(grid, grid.beside(cell, side)) - middle;
    const double length = grid.kind == GridKind::hex        ? 0.5 / slant
                          : grid.kind == GridKind::triangle ? 2 * slant
                                                            : 1;
    const Vec half = Vec{-out.y, out.x} * (length / 2);
    return {middle + out / 2 - half, middle + out / 2 + half};
}

Vec door_of(const CellGrid& grid, Point cell, int side) {
    const auto [from, to, radius] = edge_of(grid, cell, side);
    const Vec middle = (from + to) / 2;
    return radius == 0 ? middle : polar(grid, radius, turns_to(grid, middle));
}

Vec outwards(const CellGrid& grid, Point cell, int side) {
    const auto [from, to, radius] = edge_of(grid, cell, side);
    const Vec across = Vec{to.y - from.y, from.x - to.x} / (to - from).length();
    const Vec door = door_of(grid, cell, side) - centre(grid, cell);
    return across.x * door.x + across.y * door.y > 0 ? across : -across;
}

void arc_to(Path& path, Vec middle, Vec end) {
    const Vec a = path.points.back() - middle;
    const Vec b = end - middle;
    const double angle = std::atan2(a.x * b.y - a.y * b.x, a.x * b.x + a.y * b.y);
    const double handle = 4.0 / 3 * std::tan(angle / 4);
    path.curve_to(middle + a + Vec{-a.y, a.x} * handle, end - Vec{-b.y, b.x} * handle, end);
}

Path shape_of(const CellGrid& grid, Point cell) {
    Path path;
    if (grid.kind == GridKind::round) {
        if (cell.y == 0) return Path::disc(hub_of(grid), 1);
        const CellEdge first = edge_of(grid, cell, 2);
        const CellEdge last = edge_of(grid, cell, 0);
        path = Path::line(first.from, first.to);
        arc_to(path, hub_of(grid), last.to);
        path.line_to(last.from);
        arc_to(path, hub_of(grid), first.from);
    } else {
        path.move_to(edge_of(grid, cell, 0).from);
        for (int side = 1; side < grid.sides(cell); ++side)
            path.line_to(edge_of(grid, cell, side).from);
    }
    path.close();
    return path;
}

Rect bounds(const CellGrid& grid) {
    const Vec pitch = pitch_of(grid.kind);
    const Vec size{grid.width * pitch.x, grid.height * pitch.y};
    if (grid.kind == GridKind::hex)
        return Rect::at({}, size + Vec{grid.height > 1 ? 0.5 : 0, slant / 3});
    if (grid.kind == GridKind::triangle) return Rect::at({}, size + Vec{slant, 0});
    return Rect::at({}, size * (grid.kind == GridKind::round ? 2 : 1));
}

Rect bounds(const CellMaze& maze) {
    const CellGrid& grid = maze.grid();
    Rect box = Rect::at(centre(grid, maze.start), {});
    grid.for_each([&](Point cell) {
        for (int side = 0; maze.has(cell) && side < grid.sides(cell); ++side) {
            if (maze.has(grid.beside(cell, side))) continue;
            const CellEdge edge = edge_of(grid, cell, side);
            box = box | Rect::between(edge.from, edge.to) | Rect::at(door_of(grid, cell, side), {});
        }
    });
    return box;
}

CellGrid grid_within(GridKind kind, Vec room) {
    const auto count = [](double length, double pitch) {
        return std::max(2, static_cast<int>(length / pitch + 1e-6));
    };
    const int rings = count(std::min(room.x, room.y), 2);
    if (kind == GridKind::round) return {kind, rings, rings};
    const Vec pitch = pitch_of(kind);
    const Vec spare = bounds(CellGrid{kind, 2, 2}).size() - pitch * 2;
    return {kind, count(room.x - spare.x, pitch.x), count(room.y - spare.y, pitch.y)};
}

std::optional<Point> cell_at(const CellGrid& grid, Vec place) {
    Point cell;
    if (grid.kind == GridKind::round) {
        cell.y = static_cast<int>(std::min<double>((place - hub_of(grid)).length(), grid.height));
        cell.x = static_cast<int>(turns_to(grid, place) * grid.row_length(cell.y)) %
                 grid.row_length(cell.y);
    } else {
        // In each of these grids a place belongs to the nearest centre.
        const Vec pitch = pitch_of(grid.kind);
        cell = tile_under({place.x / pitch.x, place.y / pitch.y});
        TileRange{cell, cell}.grown(1).for_each([&](Point other) {
            if ((centre(grid, other) - place).length() < (centre(grid, cell) - place).length())
                cell = other;
        });
    }
    return grid.contains(cell) ? std::optional(cell) : std::nullopt;
}

void for_each_cell_in(const CellGrid& grid, const Rect& area,
                      const std::function<void(Point)>& visit) {
    const auto offer = [&](Point cell) {
        if (area.contains(centre(grid, cell))) visit(cell);
    };
    if (grid.kind == GridKind::round) return for_each_ring_cell_near(grid, area, offer);
    const Vec pitch = pitch_of(grid.kind);
    const Rect near = Transform::scale(1 / pitch.x, 1 / pitch.y)(area);
    (TileRange{tile_under(near.corner()), tile_under(near.far_corner())}.grown(1) &
     TileRange{{}, {grid.width - 1, grid.height - 1}})
        .for_each(offer);
}

std::optional<int> way_out(const CellMaze& maze, Point cell, Vec towards) {
    const CellGrid& grid = maze.grid();
    std::optional<int> best;
    double best_agreement = -2;
    for (int side = 0; side < grid.sides(cell); ++side) {
        const Vec out = outwards(grid, cell, side);
        bool is_clear = !maze.has(grid.beside(cell, side));
        for (Vec at = door_of(grid, cell, side) + out / 2; is_clear && bounds(grid).contains(at);
             at = at + out / 2)
            is_clear = !maze.has(cell_at(grid, at).value_or(Point{-1, -1}));
        const double agreement = out.x * towards.x + out.y * towards.y;
        if (!is_clear || agreement <= best_agreement + 1e-6) continue;
        best = side;
        best_agreement = agreement;
    }
    return best;
}

}  // namespace ratrun
