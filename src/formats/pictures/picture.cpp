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

/// Round the pixels of `within` that are wall, or that are not.
Box box_round(const Sheet& sheet, const Box& within, bool walls) {
    Box box{within.right, within.bottom, within.left, within.top};
    for (int y = within.top; y < within.bottom; ++y) {
        for (int x = within.left; x < within.right; ++x) {
            if ((sheet.at(x, y) == Ink::wall) == walls)
                box = {std::min(box.left, x), std::min(box.top, y), std::max(box.right, x + 1),
                       std::max(box.bottom, y + 1)};
        }
    }
    return box.width() > 0 ? box : Box{};
}

Box grown(const Box& box, int pixels) {
    return {box.left - pixels, box.top - pixels, box.right + pixels, box.bottom + pixels};
}

/// The drawing, or what it holds if it is only a frame round a margin and a walled drawing.
Box drawing_in(const Sheet& sheet) {
    const Box outer = find_drawing(sheet);
    const Box inner = box_round(sheet, grown(box_round(sheet, outer, false), -2), true);
    const bool is_frame = inner.left > outer.left + 5 && inner.top > outer.top + 5 &&
                          inner.right < outer.right - 5 && inner.bottom < outer.bottom - 5 &&
                          is_walled(sheet, inner) && box_round(sheet, inner, false).width() > 0;
    if (!is_frame) return outer;
    // A ring with a mark in it is a corridor.
    for (int y = outer.top; y < outer.bottom; ++y) {
        for (int x = outer.left; x < outer.right; ++x) {
            const bool in_ring =
                x < inner.left || x >= inner.right || y < inner.top || y >= inner.bottom;
            if (in_ring && sheet.at(x, y) > Ink::wall) return outer;
        }
    }
    // So is one whose inner edge only begins where the search did.
    return inner.left > box_round(sheet, outer, false).left + 2 ? inner : outer;
}

/// Blocks without their margin, if they are more than the pixels that any picture is made of.
std::optional<PictureDraft> read_framed_blocks(const Sheet& sheet) {
    const Box whole{0, 0, sheet.width, sheet.height};
    const Box drawing = drawing_in(sheet);
    std::optional<PictureDraft> blocks =
        is_walled(sheet, drawing) ? read_blocks(sheet, drawing) : std::nullopt;
    if (!blocks || area(blocks->draft.grid) < 9) blocks = read_blocks(sheet, whole);
    // A dark margin of any width would make the lattice finer than the floor needs.
    const Box floor = box_round(sheet, whole, false);
    const int rim =
        std::min({floor.left, floor.top, whole.right - floor.right, whole.bottom - floor.bottom});
    if (const auto inside = rim > 1 ? read_blocks(sheet, floor) : std::nullopt;
        inside && area(inside->draft.grid) >= 9) {
        const double pitch = inside->lattice.across.pitch;
        if (pitch <= rim && (!blocks || pitch > 1.4 * blocks->lattice.across.pitch))
            blocks = read_blocks(sheet, grown(floor, static_cast<int>(std::lround(pitch))));
    }
    if (!blocks || area(blocks->draft.grid) < 6) return std::nullopt;
    const Grid& grid = blocks->draft.grid;
    const bool has_passages =
        corridor_share(grid) > 0.015 && 3 * GridBits::floor_count(grid) > area(grid);
    return blocks->lattice.across.pitch >= 4 || has_passages ? blocks : std::nullopt;
}

/// Cells between walls, with a closed border but for a few doors.
bool is_classic(const std::optional<PictureDraft>& picture) {
    if (!picture) return false;
    const Maze maze{picture->draft.grid};
    int doors = 0;
    GridBits::for_each(maze.grid, [&](Point p) {
        doors +=
            p.x == 0 || p.y == 0 || p.x == maze.grid.width() - 1 || p.y == maze.grid.height() - 1;
    });
    return doors <= 4 && area(maze.grid) >= 49 && has_thin_walls(maze) &&
           !has_solid_cells(maze.grid);
}

/// A hairline may be shared by two pixels, and faded further by JPEG, so fainter inks are tried
/// too. In a soft picture, one threshold can lose or invent a wall, so two must agree.
std::optional<PictureDraft> read_lines(const Pixels& pixels, bool light_walls) {
    std::vector<PictureDraft> readings;
    for (const double strength : {0.42, 0.3, 0.2, 0.55, 0.68}) {
        const Sheet sheet = sort_inks(pixels, light_walls, strength);
        const Box drawing = drawing_in(sheet);
        std::optional<PictureDraft> lines =
            drawing.width() > 0 ? read_line_drawing(sheet, drawing) : std::nullopt;
        if (sheet.blurred == 0) return lines;
        if (!lines) continue;
        for (PictureDraft& earlier : readings) {
            if (earlier.draft.grid == lines->draft.grid) return std::move(earlier);
        }
        readings.push_back(std::move(*lines));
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
            if (argb == key.wall_colour || (key.unit == Unit::cell && x % 2 + y % 2 == 0)) continue;
            GridBits::open(draft.grid, {x, y});
            if (argb == start_colour) draft.start = Point{x, y};
            if (argb == goal_colour) draft.goals.push_back({x, y});
        }
    }

    if (key.outlined && draft.start) draft.grid = reachable_from(draft.grid, *draft.start);
    return {std::move(draft), key.lattice};
}

bool fits(const Axis& axis, int length, Unit unit) {
    return (unit == Unit::cell ? axis.tiles > 1 && axis.tiles % 2 == 1 : axis.tiles > 0) &&
           axis.pitch >= 1 && axis.first >= 0 && axis.centre(axis.tiles - 1) < length;
}

}  // namespace

PictureDraft read_picture(const Pixels& pixels, bool light_walls,
                          const std::optional<PictureKey>& key) {
    if (key && fits(key->lattice.across, pixels.width, key->unit) &&
        fits(key->lattice.down, pixels.height, key->unit))
        return read_by_key(pixels, *key);
    const Sheet sheet = sort_inks(pixels, light_walls, 0.5);
    // Thin light lines on a dark ground cannot be passages, so they need no option.
    const double dark = 1.0 * std::ranges::count(sheet.inks, Ink::wall) / sheet.inks.size();
    std::optional<PictureDraft> blocks = read_framed_blocks(sheet);
    if (is_classic(blocks)) return std::move(*blocks);
    if (!light_walls && dark > 0.35) {
        std::optional<PictureDraft> light = read_framed_blocks(sort_inks(pixels, true, 0.5));
        if (!is_classic(light)) light = dark > 0.6 ? read_lines(pixels, true) : std::nullopt;
        if (light)
            light->draft.guesses.push_back({"wall", say("the light colour is read as wall")});
        if (light) return std::move(*light);
    }
    if (blocks && corridor_share(blocks->draft.grid) > 0.2) return std::move(*blocks);
    if (auto lines = read_lines(pixels, light_walls)) return std::move(*lines);
    // Blurred lines break up into blots, which are no blocks.
    if (blocks && sheet.blurred < dark / 3) return std::move(*blocks);
    fail(
        "this picture has no square lattice of walls; only upright mazes of square cells or blocks can be read");
}

}  // namespace ratrun
