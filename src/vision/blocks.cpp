// Reads pictures in which every tile is a block: the lattice is where wall meets floor.

#include <algorithm>
#include <cmath>

#include "maze/geometry.hpp"
#include "maze/grid_bits.hpp"
#include "vision/ink_marks.hpp"

namespace ratrun {
namespace {

/// The coarsest lattice that nearly all edges lie on. Single pixels always fit.
Axis fit_blocks(const InkMap& sheet, const Box& box, bool along_rows, int fewest_tiles = 1) {
    const int low = along_rows ? box.left : box.top;
    const int length = along_rows ? box.width() : box.height();
    std::vector<std::size_t> counts(length + 1);
    sheet.for_each_run(box, along_rows, [&](int, int begin, int end) {
        ++counts[begin - low];
        ++counts[end - low];
    });
    std::vector<int> edges;
    std::size_t total = 0;
    for (int i = 1; i < length; ++i) {
        if (counts[i] > 0) edges.push_back(i);
        total += counts[i];
    }
    for (int tiles = fewest_tiles; 2 * tiles <= length; ++tiles) {
        const double pitch = 1.0 * length / tiles;
        const bool crisp = sheet.blurred < 0.002;
        const double reach = std::clamp(pitch / 5, 0.55, crisp ? 0.99 : 2.5);
        std::size_t astray = 0;
        for (auto edge = edges.begin(); edge != edges.end() && astray * 40 <= total; ++edge) {
            if (std::abs(std::remainder(*edge, pitch)) > reach) astray += counts[*edge];
        }
        if (astray * 40 <= total) return {low + pitch / 2, pitch, tiles};
    }
    return {low + 0.5, 1, length};
}

/// Tiles are square unless the picture shows otherwise.
Lattice fit_lattice(const InkMap& sheet, const Box& box) {
    Lattice lattice{fit_blocks(sheet, box, true), fit_blocks(sheet, box, false)};
    const bool wide = lattice.across.pitch > lattice.down.pitch;
    Axis& coarse = wide ? lattice.across : lattice.down;
    // So many edges do not all miss the lines between by chance.
    if (coarse.tiles >= 7 && std::min(lattice.across.pitch, lattice.down.pitch) >= 2)
        return lattice;
    const double fine = (wide ? lattice.down : lattice.across).pitch;
    const int tiles = static_cast<int>(std::lround(coarse.tiles * coarse.pitch / fine));
    if (const Axis square = fit_blocks(sheet, box, wide, tiles); square.tiles == tiles)
        coarse = square;
    return lattice;
}

/// The ink of a tile, or nothing if it is part wall and part not.
std::optional<Ink> ink_of(const InkMap& sheet, const Lattice& lattice, Point tile) {
    const auto at = [&](double right, double down) {
        return sheet.at(static_cast<int>(lattice.across.centre(tile.x + right)),
                        static_cast<int>(lattice.down.centre(tile.y + down)));
    };
    const Ink middle = at(0, 0);
    if (std::min(lattice.across.pitch, lattice.down.pitch) < 6 || middle > Ink::wall) return middle;
    int walls = 0;
    for (const double down : {-0.25, 0.0, 0.25}) {
        for (const double right : {-0.25, 0.0, 0.25}) walls += at(right, down) == Ink::wall;
    }
    if (walls > 2 && walls < 7) return std::nullopt;
    return walls > 2 ? Ink::wall : Ink::paper;
}

}  // namespace

std::optional<PictureDraft> read_blocks(const InkMap& sheet, const Box& box) {
    const Lattice lattice = fit_lattice(sheet, box);
    const auto [finer, coarser] = std::minmax(lattice.across.pitch, lattice.down.pitch);
    if (coarser > 3 * finer || (finer == 1 && sheet.blurred > 0.03)) return std::nullopt;
    Draft draft{solid_grid(lattice.across.tiles, lattice.down.tiles), Unit::tile, "block picture"};
    InkMarks marks;
    for (int y = 0; y < lattice.down.tiles; ++y) {
        for (int x = 0; x < lattice.across.tiles; ++x) {
            const std::optional<Ink> ink = ink_of(sheet, lattice, {x, y});
            if (!ink) return std::nullopt;
            if (*ink != Ink::wall) GridBits::open(draft.grid, {x, y});
            if (*ink > Ink::wall) marks.add(*ink, {x, y});
        }
    }
    marks.apply(draft);
    PictureDraft picture{std::move(draft), {lattice}};
    if (unexplained_share(sheet, picture, 0) > 0.002) return std::nullopt;
    return picture;
}

}  // namespace ratrun
