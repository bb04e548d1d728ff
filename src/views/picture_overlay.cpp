#include "views/picture_overlay.hpp"

#include "draw/tiles.hpp"
#include "maze/geometry.hpp"
#include "views/plain.hpp"

namespace ratrun {
namespace {

Vec vec_of(Spot spot) {
    return {spot.x, spot.y};
}

Transform onto_picture(const Lattice& lattice) {
    return Transform::shift({lattice.across.first, lattice.down.first}) *
           Transform::scale(lattice.across.pitch, lattice.down.pitch) *
           Transform::shift({-0.5, -0.5});
}

void draw_pixels_of_walls(Canvas& canvas, const Grid& walls, const Rect& area, Colour colour) {
    const Bitmap tinted = Bitmap::of_size(walls.width(), walls.height());
    TileRange::of(walls).for_each(
        [&](Point p) { tinted.at(p.x, p.y) = walls.is_wall(p) ? colour.argb : 0; });
    canvas.pixels(tinted, area);
}

}  // namespace

void draw_start_over(Canvas& canvas, Vec at, double room) {
    canvas.fill(Path::disc(at, 0.38 * room), {start_colour});
}

void draw_goal_over(Canvas& canvas, Vec at, double room) {
    canvas.fill_box(Rect::around(at, Vec{room, room} * 0.66), {goal_colour});
}

void draw_route_over(Canvas& canvas, const SourcePicture& source, const Maze& maze,
                     const Route& route, Colour colour) {
    const Placement& placement = source.placement;
    const double tiles = maze.unit == Unit::cell ? 1.4 : 1;
    if (!source.tracing && placement.centres.empty()) {
        const CanvasScope scope(canvas, onto_picture(placement.lattice));
        draw_plain_route(canvas, route, colour, tiles);
        return draw_plain_ends(canvas, maze, tiles);
    }
    const auto centre_of = [&](Point place) {
        return source.tracing ? centre(place) : vec_of(placement.centre(place));
    };
    const double room = source.tracing ? 0.8 * source.tracing->width
                                       : tiles * std::min(placement.lattice.across.pitch,
                                                          placement.lattice.down.pitch);
    Path line;
    const auto extend = [&](Vec to) { line.verbs.empty() ? line.move_to(to) : line.line_to(to); };
    if (source.tracing && !route.points.empty()) {
        for (const Spot spot : source.tracing->line) extend(vec_of(spot));
    } else {
        for (const Point tile : route.points) extend(centre_of(tile));
    }
    canvas.stroke(line, {colour, std::max(0.34 * room, 1.0)});
    if (!maze.goals.empty()) draw_start_over(canvas, centre_of(maze.start), room);
    for (const Point goal : maze.goals) draw_goal_over(canvas, centre_of(goal), room);
}

Rect area_of_walls(const SourcePicture& source, const Maze& maze) {
    const Grid& grid = source.tracing ? source.tracing->walls : maze.grid;
    Box box;
    TileRange::of(grid).for_each([&](Point tile) {
        if (!source.tracing) box = box | Box::of(source.placement.centre(tile).pixel());
        if (source.tracing && grid.is_wall(tile))
            box = box | Box::of(source.origin + Point{tile.x * source.tracing->factor,
                                                      tile.y * source.tracing->factor});
    });
    box = box.grown(1);
    return Rect::between(vec(box.corner()), vec({box.right, box.bottom}));
}

void draw_walls_over(Canvas& canvas, const SourcePicture& source, const Maze& maze, Colour colour) {
    const Placement& placement = source.placement;
    const Grid& grid = source.tracing ? source.tracing->walls : maze.grid;
    const Vec size = vec({grid.width(), grid.height()});
    if (source.tracing)
        return draw_pixels_of_walls(
            canvas, grid, Rect::at(vec(source.origin), size * source.tracing->factor), colour);
    if (placement.centres.empty() && (maze.unit == Unit::tile || area(grid) > 200'000))
        return draw_pixels_of_walls(canvas, grid,
                                    onto_picture(placement.lattice)(Rect::at({}, size)), colour);
    Path walls;
    TileRange::of(grid).for_each([&](Point tile) {
        for (const Point next : {tile + Point{1, 0}, tile + Point{0, 1}}) {
            if (!grid.contains(next) || grid.is_floor(tile) || grid.is_floor(next)) continue;
            walls.add(Path::line(vec_of(placement.centre(tile)), vec_of(placement.centre(next))));
        }
    });
    canvas.stroke(walls,
                  {colour, placement.lattice.across.pitch * (maze.unit == Unit::cell ? 0.3 : 0.6)});
}

Document picture_over(const SourcePicture& source, Maze maze, Route route, Colour colour) {
    const Vec size = vec({source.image.width, source.image.height});
    return {size,
            [=, maze = std::move(maze), route = std::move(route)](Canvas& canvas, int /*page*/) {
                canvas.pixels(source.image, Rect::at({}, size));
                draw_route_over(canvas, source, maze, route, colour);
            }};
}

}  // namespace ratrun
