#include "book/silhouette.hpp"

#include <algorithm>
#include <cmath>

#include "draw/tiles.hpp"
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

/// `cells_a_pixel` is 0 for a maze of the usual size.
Silhouette cropped(const Grid& ink, double cells_a_pixel) {
    TileRange used{{max_side, max_side}, {}};
    GridBits::for_each(ink, [&](Point p) {
        used = {{std::min(used.first.x, p.x), std::min(used.first.y, p.y)},
                {std::max(used.last.x, p.x), p.y}};
    });
    if (used.is_empty())
        fail("there is no shape to see in it; a dark shape on a light or clear ground works best");
    const Point size{used.width(), used.height()};
    constexpr double usual_cells = 900;
    if (cells_a_pixel == 0) cells_a_pixel = std::sqrt(usual_cells / size.x / size.y);
    return {resampled(size, size, [&](Point p) { return ink.is_floor(p + used.first); }),
            whole((vec(size) * cells_a_pixel).rounded(), 2)};
}

}  // namespace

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
    return cropped(resampled(pixels, whole(vec(pixels).fitted({800, 800}), 1),
                             [&](Point p) { return ink.is_floor(p); }),
                   0);
}

Silhouette Silhouette::of_picture(const MazeSource& file) {
    return naming(file.name, [&] {
        const MazeSource::Content content = file.load ? file.load() : file.content;
        if (!std::holds_alternative<Bitmap>(content)) fail("the picture cannot be read");
        return of_picture(std::get<Bitmap>(content));
    });
}

Silhouette Silhouette::of_text(const std::string& text, const Graphics& graphics) {
    constexpr double size = 100;
    constexpr double spacing = 12;
    const std::u32string all = letters_of(text);
    if (all.size() > limits::mask_letters)
        fail("a shape may have at most {} letters", limits::mask_letters);
    // Dense scripts need finer cells, and have no room for fatter strokes.
    const bool dense = std::ranges::any_of(all, [](char32_t letter) { return letter >= 0x2E80; });
    const std::string broken = replaced(text, "\\n", "\n");
    std::vector<std::pair<std::string, Vec>> letters;
    Vec extent{0, 0.3 * size};
    for (const std::string_view line : split(broken, "\n")) {
        const std::size_t first = letters.size();
        double width = 0;
        extent.y += size * (dense ? 1.1 : 1);
        for (const char32_t letter : letters_of(one_line(line))) {
            letters.emplace_back(utf8({&letter, 1}), Vec{width, extent.y});
            if (!graphics.has_letter(letter))
                fail("no font here has the letter '{}'", letters.back().first);
            width += graphics.measure(letters.back().first, size) + spacing;
        }
        for (std::size_t i = first; i < letters.size(); ++i) letters[i].second.x -= width / 2;
        extent.x = std::max(extent.x, width);
    }
    const Point pixels = whole(extent + Vec{size, size / 2}, 1);
    const Bitmap drawn = graphics.rasterise(pixels.x, pixels.y, [&](Canvas& canvas) {
        for (const auto& [letter, at] : letters)
            canvas.text(at + Vec{pixels.x / 2.0, 0}, letter,
                        {size, black, Align::left, dense ? 2.0 : 9.0});
    });
    return cropped(
        resampled(pixels, pixels, [&](Point p) { return !is_clear(drawn.at(p.x, p.y)); }),
        dense ? 0.32 : 0.21);
}

void Silhouette::turn_to_fit(Vec frame, double least) {
    const auto cell = [&](Point size) {
        return std::min(frame.x / (size.x + 4), frame.y / (size.y + 4));
    };
    const Point turned{natural_size.y, natural_size.x};
    if (cell(natural_size) >= least || cell(turned) < 1.2 * cell(natural_size)) return;
    const Point pixels{ink.height(), ink.width()};
    ink =
        resampled(pixels, pixels, [&](Point p) { return ink.is_floor({p.y, pixels.x - 1 - p.x}); });
    natural_size = turned;
}

void Silhouette::apply_to(MazeRequest& request) const {
    if (!request.size_is_fixed) {
        request.recipe.width = natural_size.x;
        request.recipe.height = natural_size.y;
    }
    if (std::max(request.recipe.width, request.recipe.height) > limits::shaped_side)
        fail("a shaped maze may have up to {0}x{0} cells", limits::shaped_side);
    request.shape = [shape = ink](Point room) {
        const Point pixels{shape.width(), shape.height()};
        return resampled(pixels, whole(vec(pixels).fitted(vec(room)), 1),
                         [&](Point p) { return shape.is_floor(p); });
    };
}

}  // namespace ratrun
