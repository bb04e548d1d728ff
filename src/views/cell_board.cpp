#include "views/cell_board.hpp"

#include "draw/tiles.hpp"
#include "maze/cell_bits.hpp"
#include "maze/random.hpp"

namespace ratrun {

void draw_cell_terrain(Canvas& canvas, const CellMaze& maze, const Rect& area, const Theme& theme) {
    if (maze.grid().kind == GridKind::weave)
        return draw_cell_walls(canvas, maze, area, {0.09, theme.wall_line, theme.floor});
    for_each_cell_in(maze.grid(), area.grown(1.2), [&](Point cell) {
        const Colour colour = (cell.x + cell.y) % 2 == 0 ? theme.floor : theme.floor_alt;
        if (maze.has(cell)) draw_shape(canvas, shape_of(maze.grid(), cell), colour, {colour, 0.04});
    });
    draw_cell_walls(canvas, maze, area, {0.2, theme.wall_line});
    draw_cell_walls(canvas, maze, area, {0.12, theme.wall_top});
}

void draw_cell_figure(Canvas& canvas, Sprite sprite, Vec at, const Theme& theme, bool faces_left) {
    theme.draw(canvas, sprite, Rect::around(at - Vec{0, 0.06}, {0.9, 0.9}), faces_left);
}

void draw_cell_hint(Canvas& canvas, const CellMaze& maze, std::span<const Point> cells,
                    const Theme& theme) {
    const Path line = line_along(maze, cells);
    canvas.stroke(line, {white.faded(0.8), 0.22});
    canvas.stroke(line, {theme.route, 0.13});
}

void draw_cell_level(Canvas& canvas, const CellMaze& maze, const Rect& frame, const Theme& theme,
                     const Route& route) {
    const Rect whole = bounds(maze).grown(0.3);
    const CanvasScope scope(canvas, Transform::fitting(whole, frame));
    draw_cell_terrain(canvas, maze, whole, theme);
    draw_cell_hint(canvas, maze, route.points, theme);
    draw_cell_figure(canvas, Sprite::goal, centre(maze.grid(), maze.goal), theme);
    draw_cell_figure(canvas, Sprite::hero, centre(maze.grid(), maze.start), theme);
}

CellBoard::CellBoard(const CellMaze& maze, const Theme& theme)
    : maze_(maze),
      theme_(theme),
      whole_(bounds(maze).grown(0.3)),
      first_key_(fingerprint(maze) ^ theme.floor.argb) {}

Transform CellBoard::draw(Canvas& canvas, Vec size, Vec hero) {
    constexpr double least_to_fit = 20;
    constexpr double cell_when_following = 40;
    constexpr double chunk = 256;
    const double pixel = std::max(canvas.pixel_size(), 0.25);
    const double fitting = std::min({size.x / whole_.width, size.y / whole_.height, 120.0});
    scale_ = chosen_scale_             ? std::clamp(*chosen_scale_, std::max(fitting, 12.0), 120.0)
             : fitting >= least_to_fit ? fitting
                                       : cell_when_following;

    const auto offset = [&](double room, double first, double length, double focus) {
        const double spare = room - length * scale_;
        const double edge =
            spare >= 0 ? spare / 2 : std::clamp(room / 2 - (focus - first) * scale_, spare, 0.0);
        return std::round((edge - first * scale_) / pixel) * pixel;
    };
    origin_ = {offset(size.x, whole_.x, whole_.width, hero.x),
               offset(size.y, whole_.y, whole_.height, hero.y)};

    const CanvasScope scope(canvas, Transform::shift(origin_));
    const Rect seen = Rect::at(-origin_, size) & Transform::scale(scale_)(whole_);
    TileRange{tile_under(seen.corner() / chunk), tile_under(seen.far_corner() / chunk)}.for_each(
        [&](Point part) {
            const Rect area = Transform::scale(chunk)(square(part));
            const std::uint64_t key =
                scramble(first_key_ + std::llround(scale_ * 1000)) + part.y * 65536LL + part.x;
            canvas.layer(
                key, area,
                [&](Canvas& onto) {
                    const CanvasScope cells(onto, Transform::scale(scale_));
                    draw_cell_terrain(onto, maze_, Transform::scale(1 / scale_)(area), theme_);
                },
                true);
        });
    return Transform::shift(origin_) * Transform::scale(scale_);
}

}  // namespace ratrun
