#include <algorithm>
#include <cmath>

#include "formats/pictures/inks.hpp"
#include "maze/geometry.hpp"
#include "maze/grid_bits.hpp"
#include "maze/lattice.hpp"
#include "maze/say.hpp"

namespace ratrun {
namespace {

/// The share of the floor that lies between two walls: about a half in a maze of blocks, and next
/// to nothing where the tiles are really the pixels of a larger drawing.
double corridor_share(const Grid& grid) {
    std::size_t corridors = 0;
    for (int y = 1; y + 1 < grid.height(); ++y) {
        for (int x = 1; x + 1 < grid.width(); ++x) {
            corridors +=
                grid.is_floor({x, y}) && ((grid.is_wall({x - 1, y}) && grid.is_wall({x + 1, y})) ||
                                          (grid.is_wall({x, y - 1}) && grid.is_wall({x, y + 1})));
        }
    }
    return 1.0 * corridors / std::max<std::size_t>(GridBits::floor_count(grid), 1);
}

/// Whether wall runs nearly all round the box, so that what is outside is margin.
bool is_walled(const Sheet& sheet, const Box& box) {
    const auto near = [&](int x, int y, Point inwards) {
        return sheet.at(x, y) == Ink::wall || sheet.at(x + inwards.x, y + inwards.y) == Ink::wall;
    };
    int walls = 0;
    for (int x = box.left; x < box.right; ++x)
        walls += near(x, box.top, {0, 1}) + near(x, box.bottom - 1, {0, -1});
    for (int y = box.top; y < box.bottom; ++y)
        walls += near(box.left, y, {1, 0}) + near(box.right - 1, y, {-1, 0});
    return walls > 1.6 * (box.width() + box.height()) &&
           5LL * box.width() * box.height() > 1LL * sheet.width * sheet.height / 4;
}

/// Blocks without their margin, if they are more than the pixels that any picture is made of.
std::optional<PictureDraft> read_framed_blocks(const Sheet& sheet, const Box& drawing) {
    std::optional<PictureDraft> blocks =
        is_walled(sheet, drawing) ? read_blocks(sheet, drawing) : std::nullopt;
    if (!blocks || area(blocks->draft.grid) < 9)
        blocks = read_blocks(sheet, {0, 0, sheet.width, sheet.height});
    if (!blocks || area(blocks->draft.grid) < 6) return std::nullopt;
    const Grid& grid = blocks->draft.grid;
    const bool has_passages =
        corridor_share(grid) > 0.015 && 3 * GridBits::floor_count(grid) > area(grid);
    return blocks->lattice.across.pitch >= 4 || has_passages ? blocks : std::nullopt;
}

/// A hairline may be shared by two pixels, and faded further by JPEG, so fainter inks are tried
/// too.
std::optional<PictureDraft> read_lines(const Pixels& pixels, bool light_walls) {
    for (const double strength : {0.42, 0.3, 0.2}) {
        const Sheet sheet = sort_inks(pixels, light_walls, strength);
        const Box drawing = find_drawing(sheet);
        if (auto lines = drawing.width() > 0 ? read_line_drawing(sheet, drawing) : std::nullopt)
            return lines;
        if (sheet.blurred == 0) break;
    }
    return std::nullopt;
}

PictureDraft read_by_key(const Pixels& pixels, const PictureKey& key) {
    const auto [across, down] = key.lattice;
    Draft draft{solid_grid(across.tiles, down.tiles), key.unit,
                key.unit == Unit::cell ? "line picture" : "block picture"};
    for (int y = 0; y < down.tiles; ++y) {
        for (int x = 0; x < across.tiles; ++x) {
            const std::uint32_t argb =
                pixels.argb[static_cast<std::size_t>(down.centre(y)) * pixels.width +
                            static_cast<std::size_t>(across.centre(x))];
            if (argb == key.wall_colour) continue;
            GridBits::open(draft.grid, {x, y});
            if (argb == start_colour) draft.start = Point{x, y};
            if (argb == goal_colour) draft.goals.push_back({x, y});
        }
    }

    if (key.outlined && draft.start) draft.grid = reachable_from(draft.grid, *draft.start);
    return {std::move(draft), key.lattice};
}

bool fits(const Axis& axis, int length) {
    return axis.tiles > 0 && axis.pitch >= 1 && axis.first >= 0 &&
           axis.centre(axis.tiles - 1) < length;
}

}  // namespace

PictureDraft read_picture(const Pixels& pixels, bool light_walls,
                          const std::optional<PictureKey>& key) {
    if (key && fits(key->lattice.across, pixels.width) && fits(key->lattice.down, pixels.height))
        return read_by_key(pixels, *key);
    const Sheet sheet = sort_inks(pixels, light_walls, 0.5);
    std::optional<PictureDraft> blocks = read_framed_blocks(sheet, find_drawing(sheet));
    if (blocks && corridor_share(blocks->draft.grid) > 0.2) return std::move(*blocks);
    // Thin light lines on a dark ground cannot be passages, so they need no option.
    const bool mostly_dark =
        !light_walls && 10 * std::ranges::count(sheet.inks, Ink::wall) > 6 * std::ssize(sheet.inks);
    if (auto lines = mostly_dark ? read_lines(pixels, true) : std::nullopt)
        return std::move(*lines);
    if (auto lines = read_lines(pixels, light_walls)) return std::move(*lines);
    if (blocks) return std::move(*blocks);
    fail(
        "this picture has no square lattice of walls; only upright mazes of square cells or blocks can be read");
}

}  // namespace ratrun
