#include "views/card_pictures.hpp"

#include "maze/say.hpp"
#include "ratrun/cells.hpp"
#include "views/cell_lines.hpp"
#include "views/lab/palette.hpp"
#include "views/plain.hpp"

namespace ratrun {
namespace {

constexpr Rect card_area{0, 0, 100, 80};
constexpr Colour red = rgb(0xE5484D);

void draw_small_maze(Canvas& canvas, const Rect& area, Point cells, Colour wall, Colour floor) {
    const Grid grid = generate({cells.x, cells.y, 3}).grid;
    const CanvasScope scope(canvas, Transform::fitting(bounds(grid), area));
    draw_plain_walls(canvas, grid, {.wall_width = 0.42, .wall = wall, .floor = floor});
}

void draw_sheet(Canvas& canvas, Vec middle, double degrees, Colour paper, const Theme& theme) {
    const CanvasScope scope(canvas, Transform::shift(middle) * Transform::turn(degrees));
    draw_shape(canvas, Path::box({-27, -35, 54, 70}, 3), paper, {theme.ink, 2.5});
    canvas.stroke(Path::line({-17, -25}, {9, -25}), {theme.ink, 3});
    draw_small_maze(canvas, {-22, -17, 44, 46}, {4, 4}, theme.ink, white);
}

void draw_road(Canvas& canvas, const Theme& theme) {
    Path road;
    road.move_to({14, 64});
    road.curve_to({60, 74}, {96, 56}, {84, 18});
    canvas.stroke(road, {theme.wall_line, 12});
    canvas.stroke(road, {theme.wall_top, 7});
    for (const Vec stop : {Vec{14, 64}, {62, 60}})
        draw_shape(canvas, Path::disc(stop, 11), theme.panel, {theme.ink, 2.5});
    draw_shape(canvas, Path::star({84, 18}, 16), theme.accent, {theme.ink, 2.5});
    theme.draw(canvas, sprites::hero, {8, 8, 54, 54});
}

void draw_search(Canvas& canvas, const Theme& theme) {
    const LabPalette& palette = LabPalette::of(false);
    constexpr std::array<std::string_view, 4> rows{"oco..", "cc#o.", "oc#..", ".o#.."};
    TileRange{{}, {4, 3}}.for_each([&](Point tile) {
        const char mark = rows.at(tile.y)[tile.x];
        draw_shape(canvas, Path::box({5.0 + 18 * tile.x, 4.0 + 18 * tile.y, 18, 18}),
                   mark == '#'   ? palette.wall
                   : mark == 'c' ? palette.closed
                   : mark == 'o' ? palette.open
                                 : white,
                   {theme.ink, 1.5});
    });
    Path way;
    way.move_to({14, 31});
    for (const Vec turn : {Vec{32, 31}, {32, 13}, {68, 13}, {68, 49}, {86, 49}}) way.line_to(turn);
    canvas.stroke(way, {red, 5});
}

void draw_pencil(Canvas& canvas, const Theme& theme) {
    for (const Vec corner : {Vec{8, 22}, {8, 48}, {34, 48}})
        draw_shape(canvas, Path::box(Rect::at(corner, {26, 26}), 5), theme.wall_top,
                   {theme.wall_line, 2.5});
    draw_shape(canvas, Path::box({60, 48, 26, 26}, 5), theme.floor, {theme.wall_line, 2, 2, 3});
    const CanvasScope scope(canvas, Transform::shift({70, 58}) * Transform::turn(20));
    draw_shape(canvas, Path::polygon({{0, 0}, {-8, -15}, {8, -15}}), theme.floor, {theme.ink, 2.5});
    draw_shape(canvas, Path::box({-8, -55, 16, 40}, 2), red, {theme.ink, 2.5});
}

}  // namespace

void draw_card_picture(Canvas& canvas, Vec size, CardPicture picture, const Theme& theme) {
    const CanvasScope scope(canvas, Transform::fitting(card_area, Rect::at({}, size)));
    const Pen edge{theme.ink, 2.5};
    switch (picture) {
    case CardPicture::map:
        return draw_road(canvas, theme);
    case CardPicture::puzzles:
        theme.draw(canvas, "box", {0, 30, 50, 50});
        return theme.draw(canvas, "cat-hunting", {26, 2, 76, 76}, true);
    case CardPicture::classic:
        draw_small_maze(canvas, {2, 2, 92, 72}, {5, 4}, theme.wall_side, theme.floor);
        return theme.draw(canvas, sprites::goal, {58, 38, 42, 42});
    case CardPicture::custom: {
        const CellMaze maze = generate_cells({.width = 4, .height = 4, .seed = 2, .grid = "round"});
        const CanvasScope inner(canvas,
                                Transform::fitting(bounds(maze.grid()), card_area.grown(-3)));
        return draw_cell_walls(canvas, maze, bounds(maze.grid()), {0.3, theme.route});
    }
    case CardPicture::editor:
        return draw_pencil(canvas, theme);
    case CardPicture::lab:
        return draw_search(canvas, theme);
    case CardPicture::page:
        return draw_sheet(canvas, card_area.centre(), -5, white, theme);
    case CardPicture::photo:
        draw_shape(canvas, Path::box({32, 6, 36, 18}, 6), theme.route, edge);
        draw_shape(canvas, Path::box({6, 17, 88, 58}, 10), theme.route, edge);
        draw_shape(canvas, Path::disc({50, 46}, 24), white, edge);
        canvas.fill(Path::disc({83, 28}, 4), theme.accent);
        return draw_small_maze(canvas, Rect::around({50, 46}, {34, 34}), {3, 3}, theme.ink, white);
    case CardPicture::name:
        draw_shape(canvas, Path::box({4, 10, 92, 60}, 3), white, edge);
        return write(canvas, card_area.centre(), "ABC", {36, red, Align::centre, 2});
    case CardPicture::pack:
        for (const int sheet : {-1, 1, 0})
            draw_sheet(canvas, card_area.centre() + Vec{14.0 * sheet, 0}, 9 * sheet, white, theme);
        return;
    case CardPicture::book:
        draw_shape(canvas, Path::box({27, 8, 54, 69}, 3), white, edge);
        return draw_sheet(canvas, {48, 38}, 0, theme.accent, theme);
    }
}

void draw_daily_picture(Canvas& canvas, Vec size, std::string_view day, int streak,
                        const Theme& theme) {
    const CanvasScope scope(canvas, Transform::fitting(card_area, Rect::at({}, size)));
    draw_shape(canvas, Path::box({6, 6, 66, 68}, 9), white, {theme.ink, 3});
    draw_shape(canvas, Path::box({6, 6, 66, 18}, 7), red, {theme.ink, 3});
    write(canvas, {39, 49}, day, {34, theme.ink});
    if (streak == 0) return;
    Path flame;
    flame.move_to({80, 24});
    flame.curve_to({104, 50}, {102, 77}, {80, 77});
    flame.curve_to({56, 77}, {58, 52}, {69, 43});
    flame.curve_to({76, 46}, {80, 36}, {80, 24});
    draw_shape(canvas, flame, rgb(0xFF9A2E), {theme.ink, 2.5});
    write_within(canvas, {66, 48, 28, 26}, spell(streak), {22, theme.ink});
}

void draw_piece_picture(Canvas& canvas, Vec size, const Piece& piece, const Theme& theme) {
    const Sprite sprite = piece.sprite;
    const bool is_wall = sprite == sprites::wall;
    const Rect place = Rect::around(size / 2, Vec{1, 1}.fitted(size));
    const Rect inside = place.grown(-place.width / 9);
    if (is_wall || sprite == sprites::floor)
        draw_shape(canvas, Path::box(inside, 5), is_wall ? theme.wall_top : theme.floor,
                   {theme.wall_line, 1.5, 2, is_wall ? 0.0 : 3.0});
    if (sprite != sprites::floor) theme.draw(canvas, sprite, is_wall ? inside : place);
}

}  // namespace ratrun
