#include "views/book/printed_puzzle.hpp"

#include <algorithm>

#include "book/puzzle_layout.hpp"
#include "book/puzzle_rules.hpp"
#include "maze/lattice.hpp"
#include "text/language.hpp"
#include "text/letters.hpp"
#include "views/cell_lines.hpp"
#include "views/outline.hpp"
#include "views/plain.hpp"
#include "views/scene.hpp"

namespace ratrun {
namespace {

// An answer is a dark line among pale walls, so that it needs no colour.
constexpr Colour answer_ink = rgb(0x9B1B12);
constexpr double answer_paleness = 0.52;

void draw_arrow(Canvas& canvas, Vec from, Vec to, Colour ink) {
    const double length = (to - from).length();
    const Vec way = (to - from) / length;
    canvas.stroke(Path::line(from, to - way * 0.3 * length), {ink, 0.13 * length});
    canvas.fill(Path::arrow_head(to - way * 0.22 * length, way, 0.44 * length), ink);
}

Rect draw_lined(Canvas& canvas, const Rect& frame, const CellMaze& maze, const Route& answer,
                const PrintLook& look) {
    const PuzzleLayout layout(maze, frame);
    const Transform placing = Transform::fitting(layout.box, frame);
    const CanvasScope scope(canvas, placing);
    const bool solved = !answer.points.empty();
    const double wall_points = look.wall_width && !solved
                                   ? *look.wall_width
                                   : std::clamp(layout.cell * (solved ? 0.09 : 0.115),
                                                std::min(0.5, layout.cell / 4), 5.0);
    CellLook lines{wall_points / layout.cell, look.ink.mixed(white, solved ? answer_paleness : 0)};
    const auto& [entrance, exit] = layout.ends;
    if (entrance.gate) lines.gates.push_back({maze.start, *entrance.gate});
    if (exit.gate) lines.gates.push_back({maze.goal, *exit.gate});
    draw_cell_walls(canvas, maze, layout.box, lines);
    canvas.stroke(line_along(maze, answer.points, lines.gates),
                  {answer_ink, std::min(0.36, 5 / layout.cell)});

    if (entrance.gate)
        draw_arrow(canvas, entrance.door + entrance.out, entrance.door + entrance.out * 0.12,
                   look.ink);
    if (exit.gate)
        draw_arrow(canvas, exit.door + exit.out * 0.16, exit.door + exit.out * 1.04, look.ink);
    if (look.mascots) {
        look.theme.draw(canvas, sprites::hero, entrance.figure,
                        entrance.figure.centre().x > entrance.door.x);
        look.theme.draw(canvas, sprites::goal, exit.figure);
    } else if (!entrance.gate || !exit.gate) {
        draw_cell_ends(canvas, maze);
    }
    return placing(layout.box);
}

void draw_tiled(Canvas& canvas, const Level& level, double tile, bool pale, const PrintLook& look) {
    const Grid grid = level.terrain().grid;
    const bool is_board = level.is_puzzle() || !level.sleepers.empty();
    const Colour wall = look.ink.mixed(white, is_board || pale ? 0.62 : 0);
    if (is_board) {
        Path lines;
        for (int x = 1; x < grid.width(); ++x)
            lines.add(Path::line(vec({x, 0}), vec({x, grid.height()})));
        for (int y = 1; y < grid.height(); ++y)
            lines.add(Path::line(vec({0, y}), vec({grid.width(), y})));
        canvas.stroke(lines, {wall, 0.5 / tile});
    }
    const bool thin = !is_board && has_thin_walls(level.maze);
    draw_plain_walls(canvas, grid, {thin, std::min(0.26, 2.6 / tile), wall});
    if (!thin) canvas.stroke(Path::box(bounds(grid)), {look.ink, std::min(0.2, 1.5 / tile)});
}

/// A dot is a wait.
void draw_moves(Canvas& canvas, const Rect& area, const Route& route, double size) {
    const auto across = static_cast<int>(area.width / size);
    const double left =
        area.centre().x - size * std::min(across, static_cast<int>(route.steps())) / 2;
    for (int i = 0; i < static_cast<int>(route.steps()); ++i) {
        const Vec at = Vec{left, area.y} + centre(Point{i % across, i / across}) * size;
        const Vec step = vec(route.points[i + 1] - route.points[i]) * (0.38 * size);
        step == Vec{} ? canvas.fill(Path::disc(at, size / 6), answer_ink)
                      : draw_arrow(canvas, at - step, at + step, answer_ink);
    }
}

Rect draw_level_page(Canvas& canvas, const Rect& frame, const Puzzle& puzzle, bool solved,
                     const PrintLook& look) {
    const Level& level = puzzle.level;
    std::vector<std::string> rules = rules_of_pieces(level);
    if (level.has_moving_cats())
        rules.insert(rules.begin(), phrase("Step or wait; then the cats move."));
    if (level.gather_all && level.maze.goals.size() > 1)
        rules.push_back(
            phrase("Collect every {0}. The order is up to you.", translated_text(look.theme.goal)));
    if (level.is_puzzle()) rules.push_back(phrase("Fewest steps: {}", puzzle.route.steps()));
    const std::string words = joined(rules, " ");
    const double type = std::clamp(frame.width / 36, 7.5, 13.0);
    const double move =
        std::min(1.6 * type, std::sqrt(frame.width * frame.height / 4 /
                                       static_cast<double>(puzzle.route.points.size() + 1)));
    const double lines = std::ceil(solved ? static_cast<double>(puzzle.route.steps()) /
                                                std::floor(frame.width / move)
                                          : 1.12 * canvas.measure(words, type) / frame.width);
    const double below = level.is_puzzle() ? type + lines * (solved ? move : 1.35 * type) : 0;

    const Rect room = frame.adjusted(2, 2, -2, -below - 2);
    const Transform placing = Transform::fitting(
        bounds(level.maze.grid),
        Rect::around(room.centre(),
                     {std::min(room.width, 56.0 * level.maze.grid.width()), room.height}));
    const Rect board = placing(bounds(level.maze.grid));
    {
        const CanvasScope scope(canvas, placing);
        draw_tiled(canvas, level, placing.right.x, solved, look);
        if (solved && !level.has_moving_parts())
            draw_plain_route(canvas, puzzle.route, answer_ink, 1.1);
        const State first = first_state(level);
        level.is_plain() && !look.mascots ? draw_plain_ends(canvas, level.maze, 1)
                                          : draw_cast(canvas, level, {first, first}, look.theme);
    }
    const Rect under{frame.x, board.bottom() + type, frame.width, below - type};
    if (level.is_puzzle() && solved) draw_moves(canvas, under, puzzle.route, move);
    if (level.is_puzzle() && !solved)
        write_paragraph(canvas, under.corner(), under.width, words, {type, look.ink});
    return level.is_puzzle() ? board | under : board;
}

}  // namespace

Rect draw_puzzle(Canvas& canvas, const Rect& frame, const Puzzle& puzzle, bool solved,
                 const PrintLook& look) {
    return puzzle.cells
               ? draw_lined(canvas, frame, *puzzle.cells, solved ? puzzle.route : Route{}, look)
               : draw_level_page(canvas, frame, puzzle, solved, look);
}

void draw_band_stars(Canvas& canvas, Vec right, double size, Band band, Colour ink) {
    for (int star = 0; star < 4; ++star)
        draw_shape(canvas, Path::star(right - Vec{(3.5 - star) * size, 0}, size * 0.42),
                   star <= static_cast<int>(band) ? ink : white, {ink, size / 20});
}

}  // namespace ratrun
