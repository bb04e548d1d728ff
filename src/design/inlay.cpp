#include "design/inlay.hpp"

#include <climits>

#include "generate/shape.hpp"
#include "maze/geometry.hpp"
#include "maze/say.hpp"

namespace ratrun {
namespace {

/// Places on the cell's edges, and its centre.
std::vector<Vec> probes_of(const CellGrid& grid, Point cell) {
    constexpr int to_a_side = 5;
    std::vector<Vec> probes{centre(grid, cell)};
    for (int side = 0; side < grid.sides(cell); ++side) {
        const auto [from, to, radius] = edge_of(grid, cell, side);
        for (int i = 0; i <= to_a_side; ++i) probes.push_back(from + (to - from) * i / to_a_side);
    }
    return probes;
}

std::vector<Point> largest_piece(const CellGrid& grid, std::vector<bool> has) {
    std::vector<Point> largest;
    std::vector<Point> piece;
    const auto take = [&](Point cell) {
        if (!grid.contains(cell) || !has[grid.number(cell)]) return;
        has[grid.number(cell)] = false;
        piece.push_back(cell);
    };
    grid.for_each([&](Point first) {
        piece.clear();
        take(first);
        for (std::size_t next = 0; next < piece.size();) {
            const Point cell = piece[next++];
            for (int side = 0; side < grid.sides(cell); ++side) take(grid.beside(cell, side));
        }
        if (piece.size() > largest.size()) largest = piece;
    });
    return largest;
}

/// Along both edges and the middle of a gate's way.
std::array<Vec, 3> across_gate(const CellGrid& grid, const Gate& gate, double distance) {
    const Vec out = outwards(grid, gate.cell, gate.side);
    const Vec middle = door_of(grid, gate.cell, gate.side) + out * distance;
    const Vec aside = Vec{-out.y, out.x} * 0.47 * passage_share(grid.kind);
    return {middle - aside, middle, middle + aside};
}

constexpr double gate_stride = 0.15;

/// For each cell of the grid, the maze's cell whose floor it is.
std::vector<Point> owners_of(const CellMaze& maze, std::span<const Gate> gates) {
    constexpr Point nobody{-1, -1};
    const CellGrid& grid = maze.grid();
    std::vector<Point> owners(grid.count(), nobody);
    std::vector<Point> queue;
    const auto give = [&](Point cell, Point owner) {
        if (!grid.contains(cell) || owners[grid.number(cell)] != nobody) return;
        owners[grid.number(cell)] = owner;
        queue.push_back(cell);
    };
    grid.for_each([&](Point cell) {
        if (maze.has(cell)) give(cell, cell);
    });
    for (const Gate& gate : gates) {
        for (int step = 1; step * gate_stride <= gate.reach + gate_stride; ++step) {
            for (const Vec place : across_gate(grid, gate, step * gate_stride))
                give(cell_at(grid, place).value_or(nobody), gate.cell);
        }
    }
    for (std::size_t next = 0; next < queue.size();) {
        const Point cell = queue[next++];
        for (int side = 0; side < grid.sides(cell); ++side)
            give(grid.beside(cell, side), owners[grid.number(cell)]);
    }
    return owners;
}

/// Adds the stretches of an edge that lie within the outline.
void add_clipped(const CellEdge& edge, const ShapeMap& map, const Inlay& inlay,
                 std::vector<CellEdge>& walls) {
    const int steps = 8 + static_cast<int>(2 * ShapeMap::pixels_a_unit *
                                           (edge.to - edge.from).length() / inlay.scale);
    const auto at = [&](int step) { return edge.from + (edge.to - edge.from) * step / steps; };
    for (int first = 0, end = 0; first < steps; first = ++end) {
        while (end <= steps && map.is_in_outline(inlay.in_art(at(end)))) ++end;
        if (end - first > steps) {
            walls.push_back(edge);
        } else if (end - first > 2) {
            walls.push_back({at(first), at(end - 1)});
        }
    }
}

}  // namespace

ShapedGrid::ShapedGrid(int shape, GridKind kind, Vec room, double band) {
    const ShapeMap map(shape);
    const Vec size = map.box().size().fitted(room);
    const Vec covered = kind == GridKind::round ? Vec{size.length(), size.length()} : size;
    grid = grid_within(kind, covered + Vec{5, 5});
    std::vector<std::vector<Vec>> probes;
    grid.for_each([&](Point cell) { probes.push_back(probes_of(grid, cell)); });

    const double scale = size.x / map.box().width;
    const int shifts = size.x * size.y < 300 ? 6 : size.x * size.y < 1000 ? 3 : 1;
    std::vector<Point> best;
    for (int shift = 0; shift < shifts * shifts; ++shift) {
        const Inlay tried{shape, scale,
                          bounds(grid).centre() - map.box().centre() * scale +
                              vec({shift % shifts, shift / shifts}) / shifts};
        has.clear();
        for (const std::vector<Vec>& places : probes)
            has.push_back(std::ranges::all_of(places, [&](Vec place) {
                return map.at(tried.in_art(place)) == ShapeMap::Kind::floor;
            }));
        if (std::vector<Point> piece = largest_piece(grid, has); piece.size() > best.size())
            std::tie(best, inlay) = std::pair(std::move(piece), tried);
    }
    has.assign(grid.count(), false);
    for (const Point cell : best) has[grid.number(cell)] = true;

    constexpr std::size_t fewest_cells = 12;
    if (best.size() >= fewest_cells) find_ends(map, room.y / 2 - band);
    if (ends[0].empty() || ends[1].empty())
        fail(
            "the shape {} has too few cells here; it would fit with larger paper, fewer mazes on a page, an older age or a square grid",
            drawn_shapes().at(shape).name);
}

void ShapedGrid::find_ends(const ShapeMap& map, double reach_from_middle) {
    const CellMaze sample = maze({.grid = grid_names().at(static_cast<int>(grid.kind))});
    const Rect cells = bounds(sample);
    std::array least{INT_MAX, INT_MAX};
    for (const Point cell : outline_of(sample)) {
        const double lowness = (centre(grid, cell).y - cells.centre().y) / cells.height;
        const int half = lowness > 0 ? 1 : 0;
        const std::optional<Gate> gate =
            gate_through(map, inlay, sample, cell, {0, 2.0 * half - 1});
        if (!gate) continue;
        const Vec out = outwards(grid, cell, gate->side);
        const Vec door = door_of(grid, cell, gate->side) + out * gate->reach;
        const int flaws = (std::abs(door.y - bounds(grid).centre().y) > reach_from_middle ? 2 : 0) +
                          (std::abs(out.y) < 0.7 ? 2 : 0) + (gate->reach > 1.4 ? 1 : 0) +
                          (std::abs(lowness) < 0.1    ? 4
                           : std::abs(lowness) < 0.27 ? 1
                                                      : 0);
        if (flaws < least.at(half)) ends.at(half).clear();
        least.at(half) = std::min(least.at(half), flaws);
        if (flaws == least.at(half)) ends.at(half).push_back(cell);
    }
}

CellMaze ShapedGrid::maze(GenerateOptions recipe) const {
    recipe.width = grid.width;
    recipe.height = grid.height;
    return generate_in([this](Point cell) { return has[grid.number(cell)]; }, recipe);
}

std::optional<Gate> gate_through(const ShapeMap& map, const Inlay& inlay, const CellMaze& maze,
                                 Point cell, Vec towards) {
    constexpr double longest = 2.4;
    constexpr double arrow = 12;  // in the drawing's units
    const CellGrid& grid = maze.grid();
    for (int turn = 0; turn < 2 * grid.sides(cell); ++turn) {
        Gate gate{cell, turn % grid.sides(cell)};
        const Vec out = outwards(grid, cell, gate.side);
        bool is_clear = !maze.has(grid.beside(cell, gate.side)) &&
                        out.x * towards.x + out.y * towards.y > (turn == gate.side ? 0.7 : -0.1);
        for (int step = 1; is_clear && step * gate_stride < gate.reach + 1 + arrow * inlay.scale;
             ++step) {
            for (const Vec place : across_gate(grid, gate, step * gate_stride)) {
                const ShapeMap::Kind kind = map.at(inlay.in_art(place));
                if (kind == ShapeMap::Kind::paper) continue;
                gate.reach = step * gate_stride;
                is_clear = is_clear && kind == ShapeMap::Kind::floor && gate.reach < longest &&
                           !maze.has(cell_at(grid, place).value_or(cell));
            }
        }
        if (is_clear) return gate;
    }
    return std::nullopt;
}

std::vector<CellEdge> walls_within(const Inlay& inlay, const CellMaze& maze,
                                   std::span<const Gate> gates) {
    const ShapeMap map(inlay.shape);
    const CellGrid& grid = maze.grid();
    const std::vector<Point> owners = owners_of(maze, gates);
    std::vector<CellEdge> walls;
    grid.for_each([&](Point cell) {
        for (int side = 0; side < grid.sides(cell); ++side) {
            const Point next = grid.beside(cell, side);
            if (!grid.contains(next) || !in_reading_order(cell, next)) continue;
            const Point other = owners[grid.number(next)];
            bool is_open = owners[grid.number(cell)] == other;
            maze.for_each_way(owners[grid.number(cell)], [&](Point to) { is_open |= to == other; });
            if (is_open) continue;
            maze.has(cell) || maze.has(next)
                ? walls.push_back(edge_of(grid, cell, side))
                : add_clipped(edge_of(grid, cell, side), map, inlay, walls);
        }
    });
    return walls;
}

}  // namespace ratrun
