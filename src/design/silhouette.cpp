#include "design/silhouette.hpp"

#include <algorithm>
#include <cmath>

#include "design/shape_map.hpp"
#include "draw/tiles.hpp"
#include "formats/codes/packed.hpp"
#include "generate/generators.hpp"
#include "generate/shape.hpp"
#include "maze/geometry.hpp"
#include "maze/grid_bits.hpp"
#include "maze/limits.hpp"
#include "maze/say.hpp"
#include "maze/words.hpp"
#include "text/language.hpp"
#include "text/letters.hpp"

namespace ratrun {
namespace {

constexpr int most_pixels = 800;  // a side

Point whole(Vec size, int least) {
    return {std::max(least, static_cast<int>(size.x + 1e-6)),
            std::max(least, static_cast<int>(size.y + 1e-6))};
}

/// A grid of `size` whose floor is where most of a picture of `pixels` is ink.
Grid resampled(Point pixels, Point size, const auto& is_ink) {
    const auto edge = [](int tile, int length, int tiles) {
        return static_cast<int>(std::int64_t{tile} * length / tiles);
    };
    Grid grid(size.x, size.y);
    TileRange::of(grid).for_each([&](Point tile) {
        const Point first{edge(tile.x, pixels.x, size.x), edge(tile.y, pixels.y, size.y)};
        const TileRange under{first,
                              {std::max(first.x, edge(tile.x + 1, pixels.x, size.x) - 1),
                               std::max(first.y, edge(tile.y + 1, pixels.y, size.y) - 1)}};
        int inked = 0;
        under.for_each([&](Point pixel) { inked += is_ink(pixel); });
        grid.set_wall(tile, 2 * inked < under.width() * under.height());
    });
    return grid;
}

TileRange inked_part(const Grid& pixels) {
    TileRange used{{max_side, max_side}, {}};
    GridBits::for_each(pixels, [&](Point p) {
        used = {{std::min(used.first.x, p.x), std::min(used.first.y, p.y)},
                {std::max(used.last.x, p.x), p.y}};
    });
    return used;
}

int channel(std::uint32_t argb, int number) {
    return static_cast<int>(argb >> 8 * number & 255);
}

bool is_clear(std::uint32_t argb) {
    return channel(argb, 3) < 128;
}

/// A shape may touch most of the edge, so the paper is the lightest quarter of it.
std::uint32_t paper_of(const Bitmap& picture) {
    std::vector<std::uint32_t> edge;
    for (int x = 0; x < picture.width; ++x)
        edge.insert(edge.end(), {picture.at(x, 0), picture.at(x, picture.height - 1)});
    for (int y = 0; y < picture.height; ++y)
        edge.insert(edge.end(), {picture.at(0, y), picture.at(picture.width - 1, y)});
    std::ranges::sort(edge, {}, [](std::uint32_t argb) {
        return is_clear(argb)
                   ? 256 * 32
                   : 11 * channel(argb, 2) + 16 * channel(argb, 1) + 5 * channel(argb, 0);
    });
    return edge[edge.size() * 3 / 4];
}

void fill_outline(Grid& ink) {
    const Grid outside = outside_of(ink);
    if (4 * GridBits::floor_count(ink) > area(ink) - GridBits::floor_count(outside)) return;
    TileRange::of(ink).for_each([&](Point p) { ink.set_wall(p, outside.is_floor(p)); });
}

}  // namespace

Grid resized(const Grid& ink, Vec size) {
    return resampled({ink.width(), ink.height()}, whole(size, 1),
                     [&](Point p) { return ink.is_floor(p); });
}

Silhouette Silhouette::named(std::string_view name) {
    const LineArt* shape = find_named(drawn_shapes(), trim(name));
    if (shape == nullptr)
        fail("unknown shape '{}'; choose from {}", excerpt(name), listed(shape_names()));
    const auto number = static_cast<int>(shape - drawn_shapes().data());
    const ShapeMap map(number);
    constexpr double fineness = 2;
    const Point size = whole(map.box().size() * fineness, 1);
    const auto is_ink = [&](Point pixel) {
        const ShapeMap::Kind kind = map.at(map.box().corner() + centre(pixel) / fineness);
        return kind == ShapeMap::Kind::floor || kind == ShapeMap::Kind::ornament;
    };
    Silhouette made = cropped(resampled(size, size, is_ink), 0.4 / fineness);
    made.drawn = number;
    return made;
}

Silhouette Silhouette::of_cells(const Grid& cells, std::array<Vec, 2> ends, int baseline) {
    Silhouette made = cropped(cells, 1);
    for (Vec& end : ends) end = end - vec(inked_part(cells).first);
    made.name = Name{.ends = ends, .first_link_row = baseline - inked_part(cells).first.y};
    return made;
}

Silhouette Silhouette::cropped(const Grid& pixels, double cells_a_pixel) {
    const TileRange used = inked_part(pixels);
    if (used.is_empty())
        fail("there is no shape to see in it; a dark shape on a light or clear ground works best");
    const Point size{used.width(), used.height()};
    constexpr double usual_cells = 900;
    if (cells_a_pixel == 0) cells_a_pixel = std::sqrt(usual_cells / size.x / size.y);
    return {resampled(size, size, [&](Point p) { return pixels.is_floor(p + used.first); }),
            whole((vec(size) * cells_a_pixel).rounded(), 2)};
}

Silhouette Silhouette::of_picture(const Bitmap& picture) {
    constexpr int clear_difference = 48;
    const std::uint32_t paper = paper_of(picture);
    const auto is_ink = [&](Point pixel) {
        const std::uint32_t argb = picture.at(pixel.x, pixel.y);
        const auto differs = [&](int number) {
            return std::abs(channel(argb, number) - channel(paper, number)) > clear_difference;
        };
        return !is_clear(argb) && (is_clear(paper) || differs(0) || differs(1) || differs(2));
    };
    const Point pixels{picture.width, picture.height};
    // Filled at full size, where a thin outline is still unbroken.
    Grid ink = resampled(pixels, pixels, is_ink);
    fill_outline(ink);
    return cropped(resized(ink, vec(pixels).fitted({most_pixels, most_pixels})), 0);
}

Silhouette Silhouette::of_picture(const MazeSource& file) {
    return naming(file.name, [&] {
        const MazeSource::Content content = file.load ? file.load() : file.content;
        if (!std::holds_alternative<Bitmap>(content)) fail("the picture cannot be read");
        return of_picture(std::get<Bitmap>(content));
    });
}

// The size, and then the lengths of the runs of ink and of paper in turn, in reading order.
std::string Silhouette::code() const {
    constexpr std::size_t most_letters = 16'000;
    for (Point size{ink.width(), ink.height()};; size = whole(vec(size) * 0.7, 1)) {
        const Grid pixels = resized(ink, vec(size));
        Packer packer;
        packer.point(size);
        bool is_ink = true;
        int run = 0;
        TileRange::of(pixels).for_each([&](Point p) {
            if (std::exchange(is_ink, pixels.is_floor(p)) != pixels.is_floor(p))
                packer.number(std::exchange(run, 0));
            ++run;
        });
        packer.number(run);
        if (std::string code = packer.code("shape"); code.size() <= most_letters) return code;
    }
}

Silhouette Silhouette::of_code(std::string_view code) {
    Unpacker unpacker(code);
    const Point size{unpacker.number(most_pixels), unpacker.number(most_pixels)};
    Grid pixels(size.x, size.y);
    int pixel = 0;
    for (bool is_ink = true; pixel < size.x * size.y; is_ink = !is_ink) {
        for (int run = unpacker.number(size.x * size.y - pixel); run > 0; --run, ++pixel)
            pixels.set_wall({pixel % size.x, pixel / size.x}, !is_ink);
    }
    return cropped(pixels, 0);
}

Grid ink_of(Point size, const Graphics& graphics, const Canvas::Drawing& drawing) {
    const Bitmap drawn = graphics.rasterise(size.x, size.y, drawing);
    return resampled(size, size, [&](Point p) {
        return !is_clear(drawn.at(p.x, p.y)) && channel(drawn.at(p.x, p.y), 1) < 128;
    });
}

CellMaze Silhouette::maze_within(Vec room, GenerateOptions recipe) const {
    const GridKind kind = grid_of(recipe).kind;
    if (std::max(room.x, room.y) > limits::shaped_side)
        fail("a shaped maze may have up to {0}x{0} cells", limits::shaped_side);
    const Vec size = bounds(ink).size().fitted(room);
    const bool has_rows = kind == GridKind::square || kind == GridKind::weave;
    // Other grids take their cells from a finer picture.
    const int fineness = has_rows ? 1 : 2;
    const Grid shape = resized(ink, size * fineness);
    const Vec covered =
        kind == GridKind::round ? Vec{size.length() + 2, size.length() + 2} : size + Vec{1.8, 1.5};
    const CellGrid grid =
        has_rows ? CellGrid{kind, shape.width(), shape.height()} : grid_within(kind, covered);
    const Vec shift = bounds(shape).centre() - bounds(grid).centre() * fineness;
    recipe.width = grid.width;
    recipe.height = grid.height;
    const auto on_shape = [&](Point cell) { return centre(grid, cell) * fineness + shift; };
    CellMaze maze =
        generate_in([&](Point cell) { return shape.is_floor(tile_under(on_shape(cell))); }, recipe);
    if (!name) return maze;
    std::vector<Point> doors = outline_of(maze);
    std::erase_if(doors, [&](Point cell) { return !way_out(maze, cell, {0, -1}); });
    for (const auto& [end, wanted] :
         {std::pair{&maze.start, name->ends[0]}, std::pair{&maze.goal, name->ends[1]}}) {
        const Vec place = wanted * shape.width() / ink.width();
        const auto nearest = std::ranges::min_element(
            doors, {}, [&](Point cell) { return (on_shape(cell) - place).length(); });
        *end = *nearest;
        if (doors.size() > 1) doors.erase(nearest);
    }
    return maze;
}

}  // namespace ratrun
