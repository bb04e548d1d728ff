#include "maze/cell_bits.hpp"
#include "maze/limits.hpp"
#include "maze/say.hpp"
#include "views/cell_board.hpp"
#include "views/picture.hpp"

namespace ratrun {
namespace {

/// The pixels to a cell. Throws Error if the picture would be too large.
int pixels_a_cell(const CellGrid& grid, const PictureOptions& options) {
    if (options.style == "blocks")
        fail("a {} grid is not made of blocks; use lines or a theme", name_of(grid.kind));
    const bool is_vector = options.format == "svg" || options.format == "pdf";
    const Vec size = bounds(grid).grown(0.5).size();
    const double most =
        std::min((options.format == "pdf" ? limits::page_points : max_side) /
                     (1.1 * std::max(size.x, size.y)),
                 is_vector ? max_side : std::sqrt(limits::picture_pixels / (size.x * size.y)));
    const std::size_t most_cells = options.theme ? limits::themed_tiles
                                   : is_vector   ? limits::vector_tiles / 4
                                                 : SIZE_MAX;
    if (most < 4 || grid.count() > most_cells)
        fail("this maze is too large for such a picture; use a smaller one, or --format graph");
    if (options.cell > most)
        fail("this picture would be too large; --cell {} would work", static_cast<int>(most));
    const int cell = options.cell > 0
                         ? options.cell
                         : static_cast<int>(std::min(most, options.theme ? 48.0 : 32.0));
    if (const int least = std::max(4, 2 * options.wall_width); cell < least)
        fail("that leaves no room to walk; use --cell {} or more", least);
    return cell;
}

}  // namespace

void check_picture_of_grid(const CellGrid& grid, const PictureOptions& options) {
    pixels_a_cell(grid, options);
}

Document picture_of(const std::shared_ptr<const CellMaze>& maze, Route route,
                    PictureOptions options) {
    const double cell = pixels_a_cell(maze->grid(), options);
    const Rect box = bounds(*maze).grown(0.5);
    const double heading = options.title.empty() ? 0 : std::max(36.0, box.width * cell / 12);
    const Vec size = (box.size() * cell + Vec{0, heading}).rounded();
    Document picture{.size = size, .title = options.title};
    picture.draw = [=, route = std::move(route), options = std::move(options)](Canvas& canvas,
                                                                               int /*page*/) {
        const std::optional<Theme>& theme = options.theme;
        const PlainLook& look = options.look;
        const Rect frame = Rect::at({}, size).adjusted(0, heading, 0, 0);
        canvas.fill_box(Rect::at({}, size), theme ? theme->backdrop : look.floor);
        write_within(canvas, {4, 0, size.x - 8, heading + cell / 4}, options.title,
                     {heading * 0.6, theme ? white : look.wall});
        if (theme) return draw_cell_level(canvas, *maze, frame, *theme, route);
        const CanvasScope scope(canvas, Transform::fitting(box, frame));
        const double wall = options.wall_width > 0 ? options.wall_width : std::max(1.0, cell / 10);
        draw_cell_walls(canvas, *maze, box, {wall / cell, look.wall, look.floor});
        canvas.stroke(line_along(*maze, route.points), {look.route, 0.24});
        draw_cell_ends(canvas, *maze);
    };
    return picture;
}

}  // namespace ratrun
