// A line drawing is read by guessing a lattice and then checking all of the picture against it.
// Any wall that is neither plainly there nor plainly absent fails the guess.

#include <algorithm>
#include <cmath>
#include <map>

#include "maze/geometry.hpp"
#include "maze/grid_bits.hpp"
#include "maze/limits.hpp"
#include "vision/ink_marks.hpp"

namespace ratrun {
namespace {

/// Where scan lines along one axis cross thin walls.
struct Crossings {
    int thickness = 0;
    std::vector<std::pair<double, double>> places;  // centre, and share of all crossings
};

Crossings find_crossings(const InkMap& sheet, const Box& box, bool along_rows) {
    std::vector<std::size_t> lengths(std::max(box.width(), box.height()) + 1);
    std::size_t runs = 0;
    sheet.for_each_run(box, along_rows, [&](int, int begin, int end) {
        ++lengths[end - begin];
        ++runs;
    });
    Crossings found;
    for (std::size_t seen = 0; 2 * seen < runs;) seen += lengths[++found.thickness];
    std::vector<std::size_t> doubled_centres(2 * std::max(box.right, box.bottom) + 1);
    runs = 0;
    sheet.for_each_run(box, along_rows, [&](int, int begin, int end) {
        if (end - begin > found.thickness * 3 / 2 + 1) return;
        ++doubled_centres[begin + end];
        ++runs;
    });
    for (std::size_t i = 0; i < doubled_centres.size(); ++i) {
        if (doubled_centres[i] > 0)
            found.places.emplace_back(i / 2.0, 1.0 * doubled_centres[i] / runs);
    }
    return found;
}

/// How far from its place a hand-drawn wall may stray.
double slack(double cell, int thickness) {
    return std::max(0.55, (cell - thickness) / 6);
}

/// The coarsest lattice from the first outer wall to the last that nearly all crossings lie on.
std::optional<Axis> fit_axis(const Crossings& crossings, double low, double high) {
    const double first = low + crossings.thickness / 2.0;
    const double length = high - low - crossings.thickness;
    for (int cells = 1;
         cells <= limits::cells_a_side && length / cells >= crossings.thickness + 1.0; ++cells) {
        const double cell = length / cells;
        const double reach = slack(cell, crossings.thickness);
        double astray = 0;
        for (auto place = crossings.places.begin();
             place != crossings.places.end() && astray <= 0.07; ++place) {
            if (std::abs(std::remainder(place->first - first, cell)) > reach)
                astray += place->second;
        }
        if (astray <= 0.07) return Axis{first, cell / 2, 2 * cells + 1};
    }
    return std::nullopt;
}

/// In a tiny maze a whole line of the lattice may have no wall, which square cells give away.
void square_up(Axis& axis, const Axis& other) {
    const double ratio = axis.pitch / other.pitch;
    const int parts = static_cast<int>(std::lround(ratio));
    if (axis.tiles > 5 || parts < 2 || std::abs(ratio - parts) > 0.05 * parts) return;
    axis = {axis.first, axis.pitch / parts, (axis.tiles - 1) * parts + 1};
}

class LineReader {
public:
    LineReader(const InkMap& sheet, const Lattice& lattice, int thickness)
        : sheet_(sheet), lattice_(lattice), thickness_(thickness) {}

    std::optional<Draft> read() {
        Draft draft{solid_grid(lattice_.across.tiles, lattice_.down.tiles), Unit::cell,
                    "line picture"};
        const Grid& grid = draft.grid;
        std::size_t blotted = 0;
        std::vector<Point> cells;
        for (int y = 0; y < grid.height(); ++y) {
            for (int x = 1 - y % 2; x < grid.width(); x += 2 - y % 2) {
                const Point tile{x, y};
                if (x % 2 == 1 && y % 2 == 1) {
                    const Ink ink = fill_of(tile);
                    marks_.add(ink, tile);
                    blotted += ink == Ink::wall;
                    cells.push_back(tile);
                } else {
                    const double cover = wall_cover(tile, grid);
                    if (cover > 0.4 && cover < 0.72) return std::nullopt;
                    if (cover > 0.4) continue;
                }
                GridBits::open(draft.grid, tile);
            }
        }
        // A letter or a figure in a few cells is no reason to doubt the lattice.
        if (blotted > std::min<std::size_t>(area(grid) / 20, 6) || !is_enclosed(grid))
            return std::nullopt;
        // A blurred mark has a halo, which looks like a wall on every side.
        if (sheet_.blurred > 0.01 &&
            std::ranges::any_of(cells, [&](Point cell) { return exits(grid, cell) == 0; }))
            return std::nullopt;
        marks_.apply(draft);
        return draft;
    }

private:
    /// The pixels within `reach` of a tile's centre: at least one.
    static std::pair<int, int> span(const Axis& axis, int tile, double reach) {
        const int first =
            static_cast<int>(std::floor(axis.centre(tile) - std::max(reach - 0.5, 0.0)));
        return {first,
                static_cast<int>(std::floor(axis.centre(tile) + std::max(reach - 0.5, 0.0)))};
    }

    [[nodiscard]] double half_room(const Axis& axis) const { return axis.pitch - thickness_ / 2.0; }

    /// The ink that a good part of a cell's middle has.
    [[nodiscard]] Ink fill_of(Point cell) const {
        const auto [left, right] = span(lattice_.across, cell.x, 0.55 * half_room(lattice_.across));
        const auto [top, bottom] = span(lattice_.down, cell.y, 0.55 * half_room(lattice_.down));
        std::array<int, 5> counts{};
        for (int y = top; y <= bottom; ++y) {
            for (int x = left; x <= right; ++x) ++counts[static_cast<int>(sheet_.at(x, y))];
        }
        const int all = (right - left + 1) * (bottom - top + 1);
        for (const Ink ink : {Ink::green, Ink::red, Ink::wall, Ink::other}) {
            if (counts[static_cast<int>(ink)] * 16 > all) return ink;
        }
        return Ink::paper;
    }

    /// The share of a wall's length that is drawn.
    double wall_cover(Point tile, const Grid& grid) {
        const bool flat = tile.y % 2 == 0;
        const Axis& along = flat ? lattice_.across : lattice_.down;
        const Axis& through = flat ? lattice_.down : lattice_.across;
        const auto [begin, end] = span(along, flat ? tile.x : tile.y, 0.65 * half_room(along));
        const auto [near, far] =
            span(through, flat ? tile.y : tile.x,
                 thickness_ / 2.0 + slack(2 * through.pitch, thickness_) - 0.3);
        std::array<int, 5> counts{};
        for (int i = begin; i <= end; ++i) {
            unsigned seen = 0;
            for (int j = near; j <= far; ++j)
                seen |= 1U << static_cast<int>(flat ? sheet_.at(i, j) : sheet_.at(j, i));
            for (std::size_t ink = 0; ink < counts.size(); ++ink) counts[ink] += seen >> ink & 1;
        }
        const auto cover = [&](Ink ink) {
            return counts[static_cast<int>(ink)] / (end - begin + 1.0);
        };
        const Point step = flat ? Point{0, 1} : Point{1, 0};
        const bool outer = !grid.contains(tile + step) || !grid.contains(tile - step);
        for (const Ink ink : {Ink::green, Ink::red, Ink::other}) {
            if (cover(Ink::wall) > 0.4 || cover(ink) < 0.3) continue;
            // Colour that reaches into a cell is a mark or a route; on its own it is a wall.
            if (fill_of(tile + step) == ink || fill_of(tile - step) == ink) {
                if (!outer) continue;
            } else if (!outer) {
                // Beside a mark of another colour it may be either, since JPEG stains its
                // surroundings.
                const bool is_by_mark =
                    std::max(fill_of(tile + step), fill_of(tile - step)) > Ink::wall;
                return is_by_mark && sheet_.blurred > 0 ? 0.5 : cover(ink);
            }
            if (fill_of(nearest_cell(grid, tile)) != ink) marks_.add(ink, nearest_cell(grid, tile));
        }
        return cover(Ink::wall);
    }

    static bool is_enclosed(const Grid& grid) {
        int gaps = 0;
        for (int x = 1; x < grid.width(); x += 2)
            gaps += grid.is_floor({x, 0}) + grid.is_floor({x, grid.height() - 1});
        for (int y = 1; y < grid.height(); y += 2)
            gaps += grid.is_floor({0, y}) + grid.is_floor({grid.width() - 1, y});
        return gaps <= 2 + (grid.width() + grid.height()) / 6 && area(grid) > 9;
    }

    const InkMap& sheet_;
    Lattice lattice_;
    int thickness_;
    InkMarks marks_;
};

}  // namespace

std::optional<PictureDraft> read_line_drawing(const InkMap& sheet, const Box& box) {
    Crossings upright = find_crossings(sheet, box, true);
    Crossings flat = find_crossings(sheet, box, false);
    std::optional<Axis> across = fit_axis(upright, box.left, box.right);
    std::optional<Axis> down = fit_axis(flat, box.top, box.bottom);
    if (!across || !down) return std::nullopt;
    square_up(*across, *down);
    square_up(*down, *across);
    if (std::max(across->pitch, down->pitch) > 3 * std::min(across->pitch, down->pitch))
        return std::nullopt;
    const Lattice lattice{*across, *down};
    const int thickness = std::max(upright.thickness, flat.thickness);
    std::optional<Draft> draft = LineReader(sheet, lattice, thickness).read();
    if (!draft) return std::nullopt;
    PictureDraft picture{std::move(*draft), {lattice}};
    if (unexplained_share(sheet, picture, thickness) > 0.002) return std::nullopt;
    return picture;
}

}  // namespace ratrun
