#include "views/picture.hpp"

#include "maze/geometry.hpp"
#include "maze/lattice.hpp"
#include "maze/limits.hpp"
#include "maze/say.hpp"
#include "views/book/printed_puzzle.hpp"
#include "views/cell_lines.hpp"
#include "views/scene.hpp"

namespace ratrun {
namespace {

enum class Style : std::uint8_t { lines, blocks, theme };

/// In whole pixels, so that walls are sharp.
struct Layout {
    Style style;
    int cell;
    int wall;
    int margin;
    int heading;
    Point size;

    [[nodiscard]] double tile() const { return style == Style::lines ? cell / 2.0 : cell; }
    [[nodiscard]] Lattice lattice(const Grid& grid) const {
        const double inset = margin + (style == Style::lines ? wall : cell) / 2.0;
        return {{inset, tile(), grid.width()}, {heading + inset, tile(), grid.height()}};
    }
};

Style style_for(const AnyMaze& maze, const PictureOptions& options) {
    if (options.theme) return Style::theme;
    if (maze.cells) return Style::lines;
    if (options.style.empty())
        return (has_thin_walls(maze) && !has_solid_cells(maze.grid)) || is_outlined_shape(maze)
                   ? Style::lines
                   : Style::blocks;
    if (options.style != "lines") return Style::blocks;
    if (!has_thin_walls(maze))
        fail({{"style", "blocks"}}, "this maze is not made of cells between thin walls");
    return Style::lines;
}

Layout lay_out(Point tiles, Style style, int cell, const PictureOptions& options) {
    const bool lines = style == Style::lines;
    const int wall = options.wall_width > 0 ? options.wall_width : std::max(1, cell / 8);
    const int margin = style == Style::blocks ? 0 : cell / 2;
    const auto length = [&](int count) {
        return 2 * margin + (lines ? count / 2 * cell + wall : count * cell);
    };
    const int heading = options.title.empty() ? 0 : std::max(36, length(tiles.x) / 12);
    return {style, cell, wall, margin, heading, {length(tiles.x), heading + length(tiles.y)}};
}

bool is_vector(const PictureOptions& options) {
    return options.format == "svg" || options.format == "pdf";
}

Layout fitting_layout(GridKind kind, Vec room, Style style, const PictureOptions& options) {
    const bool is_square = kind == GridKind::square;
    if (!is_square && options.style == "blocks")
        fail("a {} grid is not made of blocks; use lines or a theme", name_of(kind));
    // Another grid is given the room of as many square cells.
    const Point whole = tile_under(room + Vec{0.99, 0.99});
    const Point tiles = is_square || style == Style::theme ? whole : tile_of_cell(whole);
    const std::size_t tile_count = std::size_t{1} * tiles.x * tiles.y;
    const auto index = static_cast<std::size_t>(style);
    const std::size_t most_tiles =
        style == Style::theme ? limits::themed_tiles * (is_vector(options) || !is_square ? 1 : 50)
                              : limits::vector_tiles;
    if ((is_vector(options) || style == Style::theme) && tile_count > most_tiles) {
        if (!is_square) fail({{"format", "graph"}}, "this maze is too large for such a picture");
        fail(
            "this maze is too large for such a picture; up to {0}x{0} cells would work, or a plain PNG",
            static_cast<int>(std::sqrt(most_tiles) - 1) / 2);
    }
    const int least =
        std::max(std::array{4, 1, 6}[index], style == Style::lines ? options.wall_width + 3 : 0);
    const int wanted =
        options.cell > 0 ? options.cell : std::max(least, std::array{32, 16, 48}[index]);
    if (wanted < least) fail({{"cell", spell(least)}}, "that leaves no room to walk");
    const int most_side = options.format == "pdf" ? limits::page_points : max_side;
    for (int cell = wanted; cell >= least; --cell) {
        const Layout layout = lay_out(tiles, style, cell, options);
        const std::int64_t pixels = is_vector(options) ? 0 : 1LL * layout.size.x * layout.size.y;
        if (std::max(layout.size.x, layout.size.y) > most_side || pixels > limits::picture_pixels)
            continue;
        if (options.cell > cell) fail({{"cell", spell(cell)}}, "this picture would be too large");
        return layout;
    }
    if (!is_square) fail({{"format", "graph"}}, "this maze is too large for such a picture");
    if (style != Style::blocks && tile_count <= limits::picture_pixels && !is_vector(options))
        fail({{"style", "blocks"}}, "this picture would be too large");
    fail("this maze is too large for a picture; up to {0}x{0} cells would work",
         static_cast<int>(std::min<double>(std::sqrt(limits::picture_pixels), most_side) - 1) / 2);
}

Transform onto(const Lattice& lattice) {
    return Transform::shift({lattice.across.first, lattice.down.first}) *
           Transform::scale(lattice.across.pitch, lattice.down.pitch) *
           Transform::shift({-0.5, -0.5});
}

void draw_plain(Canvas& canvas, const Maze& maze, const Route& route, const Layout& layout,
                PlainLook look) {
    look.thin = layout.style == Style::lines;
    look.wall_width = layout.wall / layout.tile();
    const double room = look.thin ? 2 - look.wall_width : 1;
    const CanvasScope scope(canvas, onto(layout.lattice(maze.grid)));
    draw_plain_walls(canvas, maze.grid, look);
    draw_plain_route(canvas, route, look.route, room);
    draw_plain_ends(canvas, look.thin ? with_ends_in_cells(maze) : maze, room);
}

void draw_plain_cells(Canvas& canvas, const CellMaze& maze, const Route& route, const Rect& frame,
                      double wall_width, const PlainLook& look) {
    const Rect box = bounds(maze).grown(0.5);
    const CanvasScope scope(canvas, Transform::fitting(box, frame));
    draw_cell_walls(canvas, maze, box, {wall_width, look.wall, look.floor});
    canvas.stroke(line_along(maze, route.points), {look.route, 0.24});
    draw_cell_ends(canvas, maze);
}

std::string key_for(const AnyMaze& maze, const Layout& layout, Colour wall) {
    const bool lines = layout.style == Style::lines;
    const bool outlined = lines && has_solid_cells(maze.grid);
    if (maze.cells || layout.style == Style::theme || wall.alpha() < 255 ||
        (outlined && !is_outlined_shape(maze)))
        return {};
    return key_text(layout.size, {layout.lattice(maze.grid), lines ? Unit::cell : Unit::tile,
                                  wall.argb, outlined});
}

/// As on a page of a book, with room for the arrows.
Document picture_with_gaps(const AnyMaze& maze, const Route& route, const Layout& layout,
                           const PictureOptions& options) {
    if (layout.style != Style::lines || maze.goals.size() != 1)
        fail("gaps need a maze in lines, with one goal");
    Puzzle puzzle{.cells = maze.as_cells()};
    for (const Point place : route.points) {
        if (maze.cells || is_cell(place))
            puzzle.route.points.push_back(maze.cells ? place : cell_of_tile(place));
    }
    const PrintLook look{.ink = options.look.wall,
                         .answer = options.look.route,
                         .ends = {1.4 * layout.cell},
                         .wall_width = layout.wall};
    const Rect whole = Rect::at({}, (vec(layout.size) + Vec{0, 2 * look.ends.band()}).rounded());
    const auto draw = [=](Canvas& canvas, int /*page*/) {
        canvas.fill_box(whole, options.look.floor);
        write_within(canvas, {4, 0, whole.width - 8, layout.heading + layout.margin / 2.0},
                     options.title, {layout.heading * 0.6, look.ink});
        draw_puzzle(canvas, whole.adjusted(0, layout.heading, 0, 0).grown(-layout.margin), puzzle,
                    !puzzle.route.points.empty(), look);
    };
    return {whole.size(), draw, options.title};
}

}  // namespace

void check_picture_of(const CellGrid& cells, const PictureOptions& options) {
    const bool is_square = cells.kind == GridKind::square;
    fitting_layout(
        cells.kind,
        is_square ? vec(tile_of_cell({cells.width, cells.height})) : bounds(cells).size(),
        options.theme               ? Style::theme
        : options.style == "blocks" ? Style::blocks
                                    : Style::lines,
        options);
}

Document picture_of(Level level, Route route, PictureOptions options) {
    const Layout layout = fitting_layout(level.maze.lattice().kind, bounds(level.maze).size(),
                                         style_for(level.maze, options), options);
    if (options.has_gaps) return picture_with_gaps(level.maze, route, layout, options);
    Document picture{.size = vec(layout.size),
                     .title = options.title,
                     .key = key_for(level.maze, layout, options.look.wall)};
    picture.draw = [layout, level = std::move(level), route = std::move(route),
                    options = std::move(options)](Canvas& canvas, int /*page*/) {
        const Rect whole = Rect::at({}, vec(layout.size));
        const std::optional<Theme>& theme = options.theme;
        canvas.fill_box(whole, theme ? theme->backdrop : options.look.floor);
        write_within(canvas, {4, 0, whole.width - 8, layout.heading + layout.margin / 2.0},
                     options.title, {layout.heading * 0.6, theme ? white : options.look.wall});
        const Rect frame = whole.adjusted(0, layout.heading, 0, 0);
        if (theme) return draw_level(canvas, level, frame.grown(-4), *theme, route);
        if (!level.maze.cells) return draw_plain(canvas, level.maze, route, layout, options.look);
        // Unless a width is asked for, other grids have finer walls than squares.
        const double wall = layout.wall * (options.wall_width > 0 ? 1 : 0.8);
        draw_plain_cells(canvas, level.maze.as_cells(), route, frame, wall / layout.cell,
                         options.look);
    };
    return picture;
}

}  // namespace ratrun
