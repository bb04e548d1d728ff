// Mazes of tiles and cat puzzles on paper.

#include "book/errands.hpp"
#include "maze/lattice.hpp"
#include "views/book/printed_puzzle.hpp"
#include "views/outline.hpp"
#include "views/plain.hpp"

namespace ratrun {
namespace {

/// Squares to put coins on, with the walls hatched or shaded.
void draw_squares(Canvas& canvas, const Grid& grid, double point, const PrintLook& look) {
    Path lines;
    for (int x = 1; x < grid.width(); ++x)
        lines.add(Path::line(vec({x, 0}), vec({x, grid.height()})));
    for (int y = 1; y < grid.height(); ++y)
        lines.add(Path::line(vec({0, y}), vec({grid.width(), y})));
    canvas.stroke(lines, {look.in_colour(look.ink.mixed(white, 0.6)), least_line * point});
    const Pen bold{look.ink, std::max(least_line * point, std::min(0.06, 2.4 * point))};
    draw_shape(canvas, wall_outline(grid, TileRange::of(grid)),
               look.is_black ? white : rgb(0xE8B98A), bold);
    Path bricks;
    TileRange::of(grid).for_each([&](Point tile) {
        for (int row = 0; row < 4 && grid.is_wall(tile); ++row) {
            const Vec left = vec(tile) + Vec{0, row / 4.0};
            bricks.add(Path::line(left, left + Vec{1, 0}));
            for (const double across : {0.0, 0.5}) {
                const Vec joint = left + Vec{across + (row % 2) / 4.0, 0};
                bricks.add(Path::line(joint, joint + Vec{0, 0.25}));
            }
        }
    });
    canvas.stroke(bricks, {look.ink, least_line * point});
    canvas.stroke(Path::box(bounds(grid)), bold);
}

void draw_printed_pieces(Canvas& canvas, const Level& level, const Transform& placing,
                         const Errand& errand, const PrintLook& look) {
    const auto put = [&](const char* figure, Point tile) {
        look.draw_figure(canvas, figure, placing(square(tile).grown(-0.09)));
    };
    for (const Beat& beat : level.patrols) {
        Path track = line_through(beat);
        for (Vec& place : track.points) place = placing(place);
        canvas.stroke(track, {look.in_colour(rgb(0x4867C9)),
                              std::max(least_line, 0.07 * placing.right.x), 0.1, 2.4});
    }
    for (const bool is_moving : {false, true}) {
        for (const Piece& piece : pieces) {
            if ((piece.has(Piece::chases) || piece.places == &Level::boxes) != is_moving) continue;
            for (const Point tile : level.*piece.places) put(piece.sprite, tile);
        }
    }
    for (const Point goal : level.maze.goals) put(errand.goal, goal);
    for (const Beat& beat : level.patrols) {
        put(patrol_piece.sprite, beat[0]);
        // Nothing else on the page says which way it sets off.
        if (const Vec way = vec(beat[1 % beat.size()] - beat[0]); way != Vec{})
            canvas.fill(Path::arrow_head(placing(centre(beat[0]) + way * 0.62), way,
                                         0.22 * placing.right.x),
                        look.in_colour(rgb(0x4867C9)));
    }
    put(errand.traveller, level.maze.start);
}

/// A dot is a wait.
void draw_moves(Canvas& canvas, const Rect& area, const Route& route, double size, Colour ink) {
    const int across = std::max(1, static_cast<int>(area.width / size));
    const double left =
        area.centre().x - size * std::min(across, static_cast<int>(route.steps())) / 2;
    for (int i = 0; i < static_cast<int>(route.steps()); ++i) {
        const Vec at = Vec{left, area.y} + centre(Point{i % across, i / across}) * size;
        const Vec step = vec(route.points[i + 1] - route.points[i]) * (0.38 * size);
        step == Vec{} ? canvas.fill(Path::disc(at, size / 6), ink)
                      : draw_arrow(canvas, at - step, at + step, ink);
    }
}

void draw_piece_key(Canvas& canvas, const BoardLayout& layout, const PrintLook& look) {
    const double type = layout.type;
    double y = layout.key.y;
    for (const auto& [figure, words] : layout.rules) {
        if (figure != nullptr)
            look.draw_figure(canvas, figure, {layout.key.x, y, 2 * type, 2 * type});
        y = std::max(y + 2.2 * type,
                     write_paragraph(canvas, {layout.key.x + 2.6 * type, y + 0.35 * type},
                                     layout.key.width - 2.6 * type, words, {type, look.ink}));
    }
}

}  // namespace

void draw_printed_board(Canvas& canvas, const Rect& frame, const Puzzle& puzzle, bool solved,
                        const PrintLook& look) {
    const Level& level = puzzle.level;
    const Grid grid = level.terrain().grid;
    const BoardLayout layout(puzzle, frame, solved);
    const Transform placing = Transform::fitting(bounds(grid), layout.board);
    const double point = 1 / layout.tile;
    const bool has_figures = !level.is_plain() || (look.ends.figure > 0 && layout.tile > 14);
    {
        const CanvasScope scope(canvas, placing);
        if (!level.is_plain()) {
            draw_squares(canvas, grid, point, look);
        } else {
            const bool is_thin = has_thin_walls(level.maze);
            draw_plain_walls(canvas, grid,
                             {is_thin, std::max(least_line * point, std::min(0.26, 2.6 * point)),
                              look.in_colour(look.ink.mixed(white, solved ? 0.6 : 0))});
            if (!is_thin) canvas.stroke(Path::box(bounds(grid)), {look.ink, least_line * point});
        }
        if (solved && !level.has_moving_parts())
            canvas.stroke(line_through(puzzle.route.points),
                          {look.answer, std::max(least_line * point, std::min(0.36, 5 * point))});
        if (!has_figures && !level.maze.goals.empty()) {
            canvas.fill(Path::disc(centre(level.maze.start), 0.38), look.in_colour(rgb(0x1F9D4C)));
            for (const Point goal : level.maze.goals)
                canvas.fill(Path::star(centre(goal), 0.5), look.answer);
        }
    }
    if (has_figures)
        draw_printed_pieces(
            canvas, level, placing,
            errands()[level.is_plain() && look.theme == nullptr ? puzzle.errand : 0], look);
    if (level.is_puzzle() && solved)
        draw_moves(canvas, layout.key, puzzle.route, layout.type, look.answer);
    draw_piece_key(canvas, layout, look);
}

}  // namespace ratrun
