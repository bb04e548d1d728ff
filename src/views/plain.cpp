#include "views/plain.hpp"

#include "maze/geometry.hpp"
#include "views/outline.hpp"
#include "vision/picture.hpp"

namespace ratrun {
namespace {

/// Visits the straight stretches of thin wall that run one way, from post to post. Wall that faces
/// no floor is left out, which gives a shaped maze its outline.
void for_each_run(const Grid& grid, bool flat, const auto& visit) {
    const auto tile = [=](int along, int line) {
        return flat ? Point{along, line} : Point{line, along};
    };
    const int length = flat ? grid.width() : grid.height();
    for (int line = 0; line < (flat ? grid.height() : grid.width()); line += 2) {
        int begin = 0;
        for (int along = 1; along <= length; along += 2) {
            const bool shown =
                grid.is_wall(tile(along, line)) &&
                (grid.is_floor(tile(along, line - 1)) || grid.is_floor(tile(along, line + 1)));
            if (shown) continue;
            const Point from = tile(begin, line);
            const Point to = tile(along - 1, line);
            if (from != to || (flat && exits(grid, from) == 4)) visit(vec(from), vec(to));
            begin = along + 1;
        }
    }
}

void draw_blocks(Canvas& canvas, const Grid& grid, Colour wall) {
    if (canvas.pixel_size() == 0) return canvas.fill(wall_outline(grid, TileRange::of(grid)), wall);
    constexpr int band = 256;  // rows at a time, so that a huge maze is not in memory twice
    for (int top = 0; top < grid.height(); top += band) {
        const TileRange rows =
            TileRange{{0, top}, {max_side, top + band - 1}} & TileRange::of(grid);
        canvas.pixels(thumbnail(grid, rows, max_side, {}, wall), rows.area());
    }
}

}  // namespace

Bitmap thumbnail(const Grid& grid, TileRange tiles, int most, Colour floor, Colour wall) {
    // An odd stride meets walls and cells in turn, where an even one would see only posts.
    const int stride = ((std::max(tiles.width(), tiles.height()) + most - 1) / most) | 1;
    Bitmap image = Bitmap::of_size((tiles.width() + stride - 1) / stride,
                                   (tiles.height() + stride - 1) / stride);
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x)
            image.at(x, y) =
                grid.is_wall(tiles.first + Point{x * stride, y * stride}) ? wall.argb : floor.argb;
    }
    return image;
}

void draw_plain_walls(Canvas& canvas, const Grid& grid, const PlainLook& look) {
    if (!look.thin) return draw_blocks(canvas, grid, look.wall);
    // On pixels, boxes are far quicker than one huge path.
    const bool as_boxes = canvas.pixel_size() > 0 && look.wall.alpha() == 255;
    // Whole numbers make a much smaller PDF.
    const CanvasScope scope(canvas, Transform::shift({0.5, 0.5}));
    Path lines;
    for (const bool flat : {true, false}) {
        for_each_run(grid, flat, [&](Vec from, Vec to) {
            if (as_boxes) {
                canvas.fill_box(Rect::between(from, to).grown(look.wall_width / 2), look.wall);
            } else {
                lines.move_to(from);
                lines.line_to(to + Vec{from == to ? 0.01 : 0, 0});
            }
        });
    }
    canvas.stroke(lines,
                  {.colour = look.wall, .width = look.wall_width, .ends = Pen::Ends::square});
}

void draw_plain_route(Canvas& canvas, const Route& route, Colour colour, double room) {
    const double pixel = canvas.pixel_size();
    const double width = std::max(0.34 * room, std::min(pixel, room));
    if (width > 3 * pixel) return canvas.stroke(line_through(route.points), {colour, width});
    // Too thin to be smoothed without smearing the walls.
    for (std::size_t i = 1; i < route.points.size(); ++i)
        canvas.fill_box(
            Rect::between(centre(route.points[i - 1]), centre(route.points[i])).grown(width / 2),
            colour);
}

void draw_plain_ends(Canvas& canvas, const Maze& maze, double room) {
    if (maze.goals.empty()) return;
    const bool tiny = room < 6 * canvas.pixel_size();
    const auto patch = [&](Point tile, double share) {
        return Rect::around(centre(tile), Vec{room, room} * share);
    };
    tiny ? canvas.fill_box(patch(maze.start, 1), {start_colour})
         : canvas.fill(Path::disc(centre(maze.start), 0.38 * room), {start_colour});
    for (const Point goal : maze.goals)
        canvas.fill_box(patch(goal, tiny ? 1 : 0.66), {goal_colour});
}

}  // namespace ratrun
