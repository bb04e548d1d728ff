#include "views/cell_lines.hpp"

#include <algorithm>

#include "draw/line_joiner.hpp"
#include "draw/tiles.hpp"
#include "maze/geometry.hpp"
#include "vision/picture.hpp"

namespace ratrun {
namespace {

bool is_gate(const std::vector<Gate>& gates, Point cell, int side) {
    return std::ranges::any_of(
        gates, [&](const Gate& gate) { return gate.cell == cell && gate.side == side; });
}

void draw_partitions(Canvas& canvas, const CellMaze& maze, const Rect& area, const CellLook& look) {
    const CellGrid& grid = maze.grid();
    const bool is_square = grid.kind == GridKind::square;
    LineJoiner walls(bounds(grid).centre(),
                     is_square                         ? 1
                     : grid.kind == GridKind::triangle ? 30
                                                       : 52,
                     look.rounding);
    for_each_cell_in(grid, area.grown(1.2), [&](Point cell) {
        for (int side = 0; maze.has(cell) && side < grid.sides(cell); ++side) {
            const Point next = grid.beside(cell, side);
            if (!maze.is_open(cell, side) && !is_gate(look.gates, cell, side) &&
                (!maze.has(next) || in_reading_order(cell, next)))
                walls.add(edge_of(grid, cell, side));
        }
    });
    walls.stroke(canvas, {{look.wall, look.wall_width}});
}

void draw_pipes(Canvas& canvas, const CellMaze& maze, const Rect& area, const CellLook& look) {
    const double outer = pipe_width + look.wall_width;
    const double inner = pipe_width - look.wall_width;
    const CanvasScope scope(canvas, Transform::shift({0.5, 0.5}));
    LineJoiner pipes({}, 1);
    LineJoiner ground({}, 1);
    LineJoiner rails({}, 100);
    for_each_cell_in(maze.grid(), area.grown(2.2), [&](Point cell) {
        if (!maze.has(cell)) return;
        ground.add({vec(cell), vec(maze.has(cell + directions[0]) ? cell + directions[0] : cell)});
        maze.for_each_way(cell, [&](Point next) {
            if (in_reading_order(cell, next)) pipes.add({vec(cell), vec(next)});
        });
        if (!maze.is_bridge(cell)) return;
        const Vec along = maze.is_open(cell, 0) ? Vec{1, 0} : Vec{0, 1};
        for (const double side : {-0.5, 0.5}) {
            const Vec middle = vec(cell) + Vec{along.y, along.x} * side * pipe_width;
            rails.add({middle - along * outer / 2, middle + along * outer / 2});
        }
    });
    // Shaded, so that the gaps between pipes are not taken for passages.
    if (look.shades_weave)
        ground.stroke(canvas, {{.colour = look.floor.mixed(look.wall, 0.16),
                                .width = 1.1,
                                .ends = Pen::Ends::square}});
    Path mouths;
    for (const auto [cell, side, reach] : look.gates)
        mouths.add(Path::line(vec(cell), vec(cell) + vec(directions[side]) * (0.6 + reach)));
    canvas.stroke(mouths, {.colour = look.wall, .width = outer, .ends = Pen::Ends::flat});
    pipes.stroke(canvas, {{look.wall, outer}, {look.floor, inner}});
    canvas.stroke(mouths, {look.floor, inner});
    rails.stroke(canvas,
                 {{.colour = look.wall, .width = look.wall_width, .ends = Pen::Ends::flat}});
}

}  // namespace

void draw_cell_walls(Canvas& canvas, const CellMaze& maze, const Rect& area, const CellLook& look) {
    (maze.grid().kind == GridKind::weave ? draw_pipes : draw_partitions)(canvas, maze, area, look);
}

Path line_along(const CellMaze& maze, std::span<const Point> cells,
                const std::vector<Gate>& gates) {
    const CellGrid& grid = maze.grid();
    const auto past_gate = [&](Point cell) -> std::optional<Vec> {
        const auto gate = std::ranges::find(gates, cell, &Gate::cell);
        return gate == gates.end() ? std::nullopt
                                   : std::optional(door_of(grid, cell, gate->side) +
                                                   outwards(grid, cell, gate->side) * gate->reach);
    };
    Path line;
    if (cells.empty()) return line;
    line.move_to(past_gate(cells.front()).value_or(centre(grid, cells.front())));
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const Vec middle = centre(grid, cells[i]);
        const bool is_last = i + 1 == cells.size();
        const int side = is_last ? 0 : grid.side_towards(cells[i], cells[i + 1]);
        const Vec door =
            is_last ? past_gate(cells[i]).value_or(middle) : door_of(grid, cells[i], side);
        const Vec in = middle - line.points.back();
        const Vec out = door - middle;
        std::abs(in.x * out.y - in.y * out.x) < 1e-6 ? line.line_to(door)
                                                     : line.bend_to(middle, door);
        if (!is_last && grid.beside(cells[i], side) != cells[i + 1]) line.move_to(door + out * 2);
    }
    return line;
}

void draw_cell_ends(Canvas& canvas, const CellMaze& maze) {
    canvas.fill(Path::disc(centre(maze.grid(), maze.start), 0.28), {start_colour});
    canvas.fill(Path::box(Rect::around(centre(maze.grid(), maze.goal), {0.46, 0.46})),
                {goal_colour});
}

}  // namespace ratrun
