#include "vision/crisp.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "maze/geometry.hpp"
#include "maze/grid_bits.hpp"
#include "maze/lattice.hpp"
#include "maze/say.hpp"
#include "vision/end_marks.hpp"
#include "vision/inks.hpp"
#include "vision/misreadings.hpp"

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
bool is_walled(const InkMap& sheet, const Box& box) {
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
Box box_round(const InkMap& sheet, const Box& within, bool walls) {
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

/// The drawing, or what it holds if it is only a frame round a margin and a walled drawing.
Box drawing_in(const InkMap& sheet) {
    const Box outer = find_drawing(sheet);
    const Box inner = box_round(sheet, box_round(sheet, outer, false).grown(-2), true);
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

std::size_t wall_count(const PictureDraft& picture) {
    return area(picture.draft.grid) - GridBits::floor_count(picture.draft.grid);
}

/// Blocks without their margin, if they are more than the pixels that any picture is made of.
std::optional<PictureDraft> read_framed_blocks(const InkMap& sheet) {
    const Box whole{0, 0, sheet.width, sheet.height};
    const Box drawing = drawing_in(sheet);
    std::optional<PictureDraft> blocks =
        is_walled(sheet, drawing) ? read_blocks(sheet, drawing) : std::nullopt;
    // Blocks elsewhere on the same lattice are no caption, so the drawing was only a part.
    if (!blocks || drawing != whole) {
        std::optional<PictureDraft> all = read_blocks(sheet, whole);
        if (!blocks || area(blocks->draft.grid) < 9 ||
            (all && wall_count(*all) > wall_count(*blocks) &&
             all->placement.lattice.across.pitch > 0.9 * blocks->placement.lattice.across.pitch &&
             all->placement.lattice.across.pitch > 2))
            blocks = std::move(all);
    }
    // A dark margin of any width would make the lattice finer than the floor needs.
    const Box floor = box_round(sheet, whole, false);
    const int rim =
        std::min({floor.left, floor.top, whole.right - floor.right, whole.bottom - floor.bottom});
    if (const auto inside = rim > 1 ? read_blocks(sheet, floor) : std::nullopt;
        inside && area(inside->draft.grid) >= 9) {
        const double pitch = inside->placement.lattice.across.pitch;
        if (pitch <= rim && (!blocks || pitch > 1.4 * blocks->placement.lattice.across.pitch))
            blocks = read_blocks(sheet, floor.grown(static_cast<int>(std::lround(pitch))));
    }
    if (!blocks || area(blocks->draft.grid) < 6) return std::nullopt;
    const Grid& grid = blocks->draft.grid;
    const bool has_passages =
        corridor_share(grid) > 0.015 && 3 * GridBits::floor_count(grid) > area(grid);
    return blocks->placement.lattice.across.pitch >= 4 || has_passages ? blocks : std::nullopt;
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
    return doors <= 4 && signs_of_inversion(maze.grid) < 2 && area(maze.grid) >= 49 &&
           has_thin_walls(maze) && !has_solid_cells(maze.grid);
}

/// A hairline may be shared by two pixels, and faded further by JPEG, so fainter inks are tried
/// too. In a soft picture, one threshold can lose or invent a wall, so two must agree.
std::optional<PictureDraft> read_lines(const Pixels& pixels, bool light_walls) {
    std::vector<PictureDraft> readings;
    for (const double strength : {0.42, 0.3, 0.2, 0.55, 0.68}) {
        const InkMap sheet = sort_inks(pixels, light_walls, strength);
        const Box drawing = drawing_in(sheet);
        std::optional<PictureDraft> lines =
            drawing.width() > 0 ? read_line_drawing(sheet, drawing) : std::nullopt;
        if (lines && looks_too_fine(lines->draft.grid)) lines.reset();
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
    return {std::move(draft), {key.lattice}};
}

bool fits(const Axis& axis, int length, Unit unit) {
    return (unit == Unit::cell ? axis.tiles > 1 && axis.tiles % 2 == 1 : axis.tiles > 0) &&
           axis.pitch >= 1 && axis.first >= 0 && axis.centre(axis.tiles - 1) < length;
}

/// Where tiles are too small for a closer look, each one's middle pixel has its colour.
void take_marks_of_any_colour(const Pixels& pixels, const InkMap& sheet, PictureDraft& picture) {
    Draft& draft = picture.draft;
    if (draft.start && !draft.goals.empty()) return;
    std::vector<EndMark> marks;
    GridBits::for_each(draft.grid, [&](Point tile) {
        const Point pixel = picture.placement.centre(tile).pixel();
        if (sheet.at(pixel.x, pixel.y) > Ink::wall && marks.size() < 3 &&
            (draft.unit == Unit::tile || is_cell(tile)))
            marks.push_back({{tile}, tint_of(pixels.at(pixel))});
    });
    if (marks.size() != 2) return;
    std::erase_if(draft.guesses, [](const Guess& guess) { return guess.key == "colours"; });
    choose_ends(marks, draft);
}

std::optional<PictureDraft> read_flat(const Pixels& pixels, const InkMap& sheet,
                                      std::optional<bool> light_walls) {
    const bool is_light = light_walls.value_or(false);
    // Thin light lines on a dark ground cannot be passages, so they need no option.
    const double dark = 1.0 * std::ranges::count(sheet.inks, Ink::wall) / sheet.inks.size();
    std::optional<PictureDraft> blocks = read_framed_blocks(sheet);
    if (is_classic(blocks)) return blocks;
    if (sheet.blurred > 0 && (!blocks || blocks->placement.lattice.across.pitch < 8)) {
        auto cleaned = read_framed_blocks(without_halos(sheet));
        if (cleaned && cleaned->placement.lattice.across.pitch >= 8) blocks = std::move(cleaned);
    }
    if (!light_walls && dark > 0.35) {
        std::optional<PictureDraft> light = read_framed_blocks(sort_inks(pixels, true, 0.5));
        if (!is_classic(light) || signs_of_inversion(light->draft.grid) > 0)
            light = dark > 0.6 ? read_lines(pixels, true) : std::nullopt;
        if (light)
            light->draft.guesses.push_back({"wall", say("the light colour is read as wall")});
        if (light) return light;
    }
    if (blocks && corridor_share(blocks->draft.grid) > 0.2) return blocks;
    if (auto lines = read_lines(pixels, is_light)) return lines;
    // Blurred lines break up into blots, which are no blocks.
    return sheet.blurred < dark / 3 ? blocks : std::nullopt;
}

}  // namespace

bool is_flat(const Pixels& pixels) {
    std::map<std::uint32_t, int> counts;
    const std::size_t step = pixels.argb.size() / 5003 + 1;
    for (std::size_t i = 0; i < pixels.argb.size(); i += step)
        ++counts[pixels.argb[i] & 0xF0F0F0F0];
    std::vector<int> sorted(4);
    for (const auto& [colour, count] : counts) sorted.push_back(count);
    std::ranges::sort(sorted, std::greater());
    const double share = 1.0 * step / pixels.argb.size();
    return share * (sorted[0] + sorted[1]) > 0.7 ||
           share * (sorted[0] + sorted[1] + sorted[2] + sorted[3]) > 0.97;
}

std::optional<CrispMaze> read_crisp(const Pixels& pixels, std::optional<bool> light_walls,
                                    const std::optional<PictureKey>& key) {
    if (key && fits(key->lattice.across, pixels.width, key->unit) &&
        fits(key->lattice.down, pixels.height, key->unit))
        return CrispMaze{read_by_key(pixels, *key), true};
    if (pixels.argb.size() > 100'000 && !is_flat(pixels)) return std::nullopt;
    const InkMap sheet = sort_inks(pixels, light_walls.value_or(false), 0.5);
    std::optional<PictureDraft> picture = read_flat(pixels, sheet, light_walls);
    if (!picture) return std::nullopt;
    const Draft& draft = picture->draft;
    const double pitch = picture->placement.lattice.across.pitch;
    const Border border = border_of(draft.grid);
    const bool has_corridors = draft.unit == Unit::cell || corridor_share(draft.grid) > 0.2;
    // With floor all round fine tiles, they are the pixels of a drawing on its paper.
    const bool has_margin = border.floor == border.tiles && area(draft.grid) > 2500;
    if (has_margin && !has_corridors && (pitch < 4 || area(draft.grid) > 10'000) &&
        border_of(draft.grid, 1).floor == border_of(draft.grid, 1).tiles)
        return std::nullopt;
    if (pitch < 2.5) take_marks_of_any_colour(pixels, sheet, *picture);
    const bool has_both_ends =
        draft.start && !draft.goals.empty() && !draft.start_doubt && !draft.goal_doubt;
    const bool is_plain =
        std::ranges::all_of(sheet.inks, [](Ink ink) { return ink <= Ink::wall; }) &&
        sheet.blurred < 0.001;
    const bool is_certain =
        has_corridors && !has_margin &&
        (pitch < 2.5 ||
         ((has_both_ends || (is_plain && (draft.unit == Unit::tile || border.floor == 2))) &&
          sheet.blurred < 0.02 && border.floor <= 2 &&
          (draft.unit == Unit::cell || signs_of_inversion(draft.grid) < 2) &&
          draft.guesses.empty()));
    const bool is_sound =
        sheet.blurred < 0.001 &&
        (draft.unit == Unit::cell ? signs_of_inversion(draft.grid) == 0 : is_classic(picture));
    const bool shows_route = std::ranges::count(draft.guesses, "marks", &Guess::key) > 0;
    return CrispMaze{std::move(*picture), is_certain || (is_sound && shows_route), is_sound};
}

}  // namespace ratrun
