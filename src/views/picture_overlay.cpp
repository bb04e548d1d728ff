#include "views/picture_overlay.hpp"

#include "draw/tiles.hpp"
#include "maze/geometry.hpp"
#include "maze/grid_bits.hpp"
#include "maze/lattice.hpp"
#include "views/plain.hpp"
#include "vision/filters.hpp"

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

void draw_line_over(Canvas& canvas, std::span<const Spot> spots, Colour colour, double room) {
    Path line;
    for (const Spot spot : spots)
        line.verbs.empty() ? line.move_to(vec_of(spot)) : line.line_to(vec_of(spot));
    canvas.stroke(line, {colour, std::max(0.34 * room, 1.0)});
}

void draw_route_over(Canvas& canvas, const Placement& placement, const Maze& maze,
                     const Route& route, Colour colour) {
    const double tiles = maze.unit == Unit::cell ? 1.4 : 1;
    if (placement.centres.empty()) {
        const CanvasScope scope(canvas, onto_picture(placement.lattice));
        draw_plain_route(canvas, route, colour, tiles);
        return draw_plain_ends(canvas, maze, tiles);
    }
    const double room =
        tiles * std::min(placement.lattice.across.pitch, placement.lattice.down.pitch);
    std::vector<Spot> line;
    line.reserve(route.points.size());
    for (const Point tile : route.points) line.push_back(placement.centre(tile));
    draw_line_over(canvas, line, colour, room);
    for (const Point goal : maze.goals)
        draw_ends_over(canvas, vec_of(placement.centre(maze.start)), vec_of(placement.centre(goal)),
                       room);
}

void draw_map(Canvas& canvas, const Levels& map, const Rect& area) {
    const std::array tints{Colour{0}, rgb(0xFF7A00).faded(0.7), Colour{0},
                           Colour{start_colour}.faded(0.35), Colour{goal_colour}.faded(0.3)};
    const Bitmap tinted = Bitmap::of_size(map.box.width(), map.box.height());
    std::ranges::transform(map.values, tinted.data.get(),
                           [&](int ground) { return tints.at(ground).argb; });
    canvas.pixels(tinted, area);
}

}  // namespace

void draw_way_over(Canvas& canvas, const Tracing& tracing, Colour colour, double share) {
    const auto count =
        static_cast<std::size_t>(std::ceil(share * static_cast<double>(tracing.line.size())));
    if (tracing.has_way())
        draw_line_over(canvas, std::span(tracing.line).first(std::min(count, tracing.line.size())),
                       colour, 0.8 * tracing.width);
}

void draw_ends_over(Canvas& canvas, Vec start, Vec goal, double room) {
    const Pen edge{white, 0.08 * room};
    draw_shape(canvas, Path::disc(start, 0.38 * room), {start_colour}, edge);
    draw_shape(canvas, Path::box(Rect::around(goal, Vec{room, room} * 0.66)), {goal_colour}, edge);
}

Rect area_of_walls(const SourcePicture& source) {
    const Tracing& tracing = source.tracing.value();
    Rect area = square(tracing.start) | square(tracing.goal);
    if (source.lattice) {
        TileRange::of(source.lattice->grid).for_each([&](Point tile) {
            area = area | square(source.placement.centre(tile).pixel());
        });
    }
    tracing.map.box.for_each([&](Point p) {
        if (tracing.map[p] == Tracing::wall)
            area = area | Rect::at(vec(source.part.corner()) + vec(p) / tracing.scale, {1, 1});
    });
    return area;
}

void draw_reading_over(Canvas& canvas, const SourcePicture& source) {
    const Tracing& tracing = source.tracing.value();
    if (!tracing.map.box.is_empty()) {
        // Thickened, so that a hairline can be seen on a phone.
        Levels map = spread(
            mask_of(tracing.map.box, [&](Point p) { return tracing.map[p] == Tracing::wall; }),
            std::min(1.5, tracing.width * tracing.scale / 8));
        map.box.for_each([&](Point p) { map[p] = map[p] != 0 ? map[p] : tracing.map[p]; });
        return draw_map(canvas, map,
                        Rect::at(vec(source.part.corner()),
                                 vec({map.box.right, map.box.bottom}) / tracing.scale));
    }
    const Maze& maze = source.lattice.value();
    Levels map = mask_of({0, 0, maze.grid.width(), maze.grid.height()},
                         [&](Point tile) { return maze.grid.is_wall(tile); });
    if (tracing.verdict == Tracing::Verdict::shut) {
        GridBits::for_each(reachable_from(maze.grid, maze.start),
                           [&](Point tile) { map[tile] = Tracing::by_start; });
        GridBits::for_each(reachable_from(maze.grid, maze.goals[0]),
                           [&](Point tile) { map[tile] = Tracing::by_goal; });
    }
    draw_map(canvas, map, onto_picture(source.placement.lattice)(bounds(maze.grid)));
}

Document picture_over(const SourcePicture& source, Maze maze, Route route, Colour colour) {
    return {vec({source.part.width(), source.part.height()}),
            [=, maze = std::move(maze), route = std::move(route)](Canvas& canvas, int /*page*/) {
                const CanvasScope scope(canvas, Transform::shift(-vec(source.part.corner())));
                canvas.pixels(source.image,
                              Rect::at({}, vec({source.image.width, source.image.height})));
                if (!source.tracing)
                    return draw_route_over(canvas, source.placement, maze, route, colour);
                draw_way_over(canvas, *source.tracing, colour);
                draw_ends_over(canvas, centre(source.tracing->start), centre(source.tracing->goal),
                               0.8 * source.tracing->width);
            }};
}

}  // namespace ratrun
