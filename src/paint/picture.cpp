#include "paint/picture.hpp"

#include "files/language.hpp"
#include "maze/geometry.hpp"
#include "maze/lattice.hpp"
#include "maze/limits.hpp"
#include "maze/words.hpp"
#include "paint/canvas.hpp"
#include "paint/pens.hpp"
#include "paint/scene.hpp"
#include "ratrun/generate.hpp"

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
    QSize size;

    [[nodiscard]] double tile() const { return style == Style::lines ? cell / 2.0 : cell; }
    /// The centre of tile 0,0.
    [[nodiscard]] QPointF first() const {
        const double inset = margin + (style == Style::lines ? wall : cell) / 2.0;
        return {inset, heading + inset};
    }
};

Style style_for(const Maze& maze, const std::string& name) {
    if (name.empty())
        return (has_thin_walls(maze) && !has_solid_cells(maze.grid)) || is_outlined_shape(maze)
                   ? Style::lines
                   : Style::blocks;
    if (lower_case(name) != "lines")
        return lower_case(name) == "blocks" ? Style::blocks : Style::theme;
    if (!has_thin_walls(maze))
        fail("this maze is not made of cells between thin walls; use --style blocks");
    return Style::lines;
}

Layout lay_out(Point tiles, Style style, int cell, const PictureOptions& options) {
    const bool lines = style == Style::lines;
    const int wall = options.wall_width > 0 ? options.wall_width : std::max(1, cell / 8);
    const int margin = style == Style::blocks ? 0 : cell / 2;
    const auto length = [&](int count) {
        return 2 * margin + (lines ? count / 2 * cell + wall : count * cell);
    };
    const int heading = options.title.isEmpty() ? 0 : std::max(36, length(tiles.x) / 12);
    return {style, cell, wall, margin, heading, {length(tiles.x), heading + length(tiles.y)}};
}

bool is_vector(const PictureOptions& options) {
    return options.format == "svg" || options.format == "pdf";
}

Layout fitting_layout(Point tiles, Style style, const PictureOptions& options) {
    const std::size_t tile_count = std::size_t{1} * tiles.x * tiles.y;
    const auto index = static_cast<std::size_t>(style);
    const std::size_t most_tiles = style == Style::theme
                                       ? limits::themed_tiles * (is_vector(options) ? 1 : 50)
                                       : limits::vector_tiles;
    if ((is_vector(options) || style == Style::theme) && tile_count > most_tiles) {
        fail(
            "this maze is too large for such a picture; up to {0}x{0} cells would work, or a plain PNG",
            static_cast<int>(std::sqrt(most_tiles) - 1) / 2);
    }
    const int least =
        std::max(std::array{4, 1, 6}[index], style == Style::lines ? options.wall_width + 3 : 0);
    const int wanted =
        options.cell > 0 ? options.cell : std::max(least, std::array{32, 16, 48}[index]);
    if (wanted < least) fail("that leaves no room to walk; use --cell {} or more", least);
    const int most_side = options.format == "pdf" ? limits::page_points : max_side;
    for (int cell = wanted; cell >= least; --cell) {
        const Layout layout = lay_out(tiles, style, cell, options);
        const std::int64_t pixels =
            is_vector(options) ? 0 : 1LL * layout.size.width() * layout.size.height();
        if (std::max(layout.size.width(), layout.size.height()) > most_side ||
            pixels > limits::picture_pixels)
            continue;
        if (options.cell > cell)
            fail("this picture would be too large; --cell {} would work", cell);
        return layout;
    }
    if (style != Style::blocks && tile_count <= limits::picture_pixels && !is_vector(options))
        fail("this picture would be too large; --style blocks --cell 1 would work");
    fail("this maze is too large for a picture; up to {0}x{0} cells would work",
         static_cast<int>(std::min<double>(std::sqrt(limits::picture_pixels), most_side) - 1) / 2);
}

void enter_tiles(QPainter& painter, QPointF first, double across, double down) {
    painter.translate(first);
    painter.scale(across, down);
    painter.translate(-0.5, -0.5);
}

void paint_plain(QPainter& painter, const Maze& maze, const Route& route, const Layout& layout,
                 PlainLook look) {
    look.thin = layout.style == Style::lines;
    look.wall_width = layout.wall / layout.tile();
    const double room = look.thin ? 2 - look.wall_width : 1;
    enter_tiles(painter, layout.first(), layout.tile(), layout.tile());
    paint_plain_walls(painter, maze.grid, look);
    painter.setRenderHint(QPainter::Antialiasing, layout.cell > 10);
    paint_plain_route(painter, route, look.route, room);
    paint_plain_ends(painter, look.thin ? with_ends_in_cells(maze) : maze, room);
}

}  // namespace

void check_picture_of_cells(Point tiles, const PictureOptions& options) {
    const Style style = style_for(generate({2, 1}), options.style);
    fitting_layout(tiles, style, options);
    if (style != Style::theme) return;
    need_fonts();
    const Theme theme(qt(options.style));
}

void write_picture(QIODevice& out, const Level& level, const Route& route,
                   const PictureOptions& options) {
    const Maze& maze = level.maze;
    const Layout layout = fitting_layout({maze.grid.width(), maze.grid.height()},
                                         style_for(maze, options.style), options);
    std::optional<Theme> theme;
    if (layout.style == Style::theme) {
        need_fonts();
        theme.emplace(qt(options.style));
    }
    const auto paint = [&](QPainter& painter) {
        const QRectF whole({}, layout.size);
        painter.fillRect(whole, theme ? theme->backdrop : options.look.floor);
        painter.setPen(theme ? Qt::white : options.look.wall);
        if (layout.heading > 0)
            paint_line(painter,
                       QRectF(4, 0, whole.width() - 8, layout.heading + layout.margin / 2.0),
                       options.title, layout.heading * 0.6, Qt::AlignHCenter);
        theme ? paint_level(painter, level, whole.adjusted(4, layout.heading + 4, -4, -4), *theme,
                            route)
              : paint_plain(painter, maze, route, layout, options.look);
    };
    write_canvas(out, options.format, layout.size, options.title, paint, [&](QImage& image) {
        const bool outlined = layout.style == Style::lines && has_solid_cells(maze.grid);
        if (theme || options.look.wall.alpha() < 255 || (outlined && !is_outlined_shape(maze)))
            return;
        const Lattice lattice{{layout.first().x(), layout.tile(), maze.grid.width()},
                              {layout.first().y(), layout.tile(), maze.grid.height()}};
        attach_key(image, {lattice, layout.style == Style::lines ? Unit::cell : Unit::tile,
                           options.look.wall.rgb(), outlined});
    });
}

void write_over(QIODevice& out, const SourcePicture& source, const Maze& maze, const Route& route,
                const PictureOptions& options) {
    QImage image = source.image;
    {
        QPainter painter(&image);
        const auto [across, down] = source.lattice;
        if (options.format != "png") {  // the others have no transparency
            painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
            painter.fillRect(image.rect(), Qt::white);
            painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
        }
        enter_tiles(painter, {across.first, down.first}, across.pitch, down.pitch);
        const double room = maze.unit == Unit::cell ? 1.4 : 1;
        painter.setRenderHint(QPainter::Antialiasing, across.pitch > 6);
        paint_plain_route(painter, route, options.look.route, room);
        paint_plain_ends(painter, maze, room);
    }
    write_image(out, image, options.format);
}

}  // namespace ratrun
