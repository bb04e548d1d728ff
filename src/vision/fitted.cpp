#include "vision/fitted.hpp"

#include "maze/geometry.hpp"
#include "maze/grid_bits.hpp"
#include "maze/lattice.hpp"
#include "maze/say.hpp"
#include "vision/end_marks.hpp"

namespace ratrun {
namespace {

bool suits(const Rhythm& rhythm, bool of_tiles) {
    if (of_tiles) return std::abs(rhythm.ink - 0.5) > 0.2 && rhythm.coherence > 0.6;
    return rhythm.ink < (rhythm.coherence > 0.5 ? 0.72 : 0.4);
}

/// Not if a longer rhythm already accounts for the edges. A block is half a cell, though.
bool is_worth_trying(const Rhythm& rhythm, const std::vector<Rhythm>& others, bool of_tiles) {
    return suits(rhythm, of_tiles) && std::ranges::none_of(others, [&](const Rhythm& other) {
               return other.coherence > 0.88 && other.period > 1.5 * rhythm.period &&
                      (!of_tiles || suits(other, true));
           });
}

std::optional<FittedMaze> read_figure(const Scan& scan, int level, const Pieces& pieces,
                                      const Figure& figure) {
    std::optional<Edges> upright = find_edges(scan, level, pieces, figure, true);
    std::optional<Edges> flat =
        upright ? find_edges(scan, level, pieces, figure, false) : std::nullopt;
    if (!flat) return std::nullopt;
    const Perspective perspective(*upright, *flat, figure.box.middle());
    const std::array edges{std::move(*upright), std::move(*flat)};
    std::vector<std::array<Rhythm, 2>> lattices;
    const std::vector<Rhythm> downwards = rhythms_of(edges[1], perspective, false);
    const std::vector<Rhythm> rightwards = rhythms_of(edges[0], perspective, true);
    for (const Rhythm& across : rightwards) {
        for (const Rhythm& down : downwards) {
            if (std::max(across.period, down.period) < 2.6 * std::min(across.period, down.period))
                lattices.push_back({across, down});
        }
    }
    // The squarest first, and among those the coarsest.
    std::ranges::stable_sort(lattices, {}, [](const auto& pair) {
        return std::abs(std::log(pair[0].period / pair[1].period)) > 0.3;
    });
    std::optional<FittedMaze> open;
    for (const auto& rhythms : lattices) {
        for (const bool of_tiles : {false, true}) {
            if (!is_worth_trying(rhythms[0], rightwards, of_tiles) ||
                !is_worth_trying(rhythms[1], downwards, of_tiles))
                continue;
            const Warp warp(perspective, edges, rhythms, of_tiles);
            auto maze = (of_tiles ? read_fitted_tiles : read_fitted_cells)({scan, warp, level});
            if (maze && maze->is_walled) return maze;
            if (!open) open = std::move(maze);
        }
    }
    return open;
}

}  // namespace

Fit::Filling Fit::filling(Spot place, Spot reach) const {
    Filling found;
    std::vector<int> strengths;
    for_each_near(place, reach, [&](Point pixel) {
        strengths.push_back(scan.strength.at(pixel));
        const Tint tint = scan.tints.at(pixel);
        found.inked += strengths.back() > level ? 1 : 0;
        if (strengths.back() > level || tint != 0) ++found.tinted[tint];
    });
    found.inked /= static_cast<double>(strengths.size());
    for (float& share : found.tinted) share /= static_cast<float>(strengths.size());
    found.blackness = scan.blackness.at(pixel_at(place));
    found.strength = quantile(std::move(strengths), 0.5);
    return found;
}

std::optional<Box> Fit::lines_at_sides() const {
    const Box& picture = scan.strength.box;
    Box lines;
    for (const Point corner :
         {Point{0, 0}, {picture.right, 0}, {0, picture.bottom}, {picture.right, picture.bottom}}) {
        const Spot place = warp.place_of(Spot::middle_of(corner) - Spot{0.5, 0.5});
        const Point line = (place + Spot{0.5, 0.5}).pixel();
        const Spot reach =
            Spot{std::abs(warp.ink.x), std::abs(warp.ink.y)} * 0.5 + Spot{0.12, 0.12};
        if (std::abs(place.x - line.x) > reach.x || std::abs(place.y - line.y) > reach.y)
            return std::nullopt;
        lines = lines | Box::of(line);
    }
    return lines.span() < 1000 ? std::optional(lines) : std::nullopt;
}

Placement Fit::placement(const Grid& grid, Spot origin, double pitch) const {
    Placement placed{
        {{0, pitch * warp.period.x, grid.width()}, {0, pitch * warp.period.y, grid.height()}}};
    Box{0, 0, grid.width(), grid.height()}.for_each([&](Point tile) {
        placed.centres.push_back(warp.pictured(origin + Spot{tile.x * pitch, tile.y * pitch}));
    });
    return placed;
}

std::optional<FittedMaze> read_fitted(const Scan& scan) {
    std::optional<FittedMaze> open;
    for (const double share : {0.5, 0.25, 0.75}) {
        const int level = static_cast<int>(share * scan.full);
        if (level < scan.noise) continue;
        const Pieces pieces(
            mask_of(scan.strength.box, [&](Point p) { return scan.strength[p] > level; }));
        for (const Figure& figure : figures_in(pieces)) {
            std::optional<FittedMaze> maze = read_figure(scan, level, pieces, figure);
            if (!maze || (!maze->is_walled && figure.has_rival)) continue;
            // At the faintest level, the glow of a blurred mark is ink too.
            const Draft& draft = maze->picture.draft;
            const auto is_sealed = [&](Point end) { return exits(draft.grid, end) == 0; };
            if (share < 0.5 && ((draft.start && is_sealed(*draft.start)) ||
                                std::ranges::any_of(draft.goals, is_sealed)))
                continue;
            if (maze->is_walled && figure.has_rival)
                maze->picture.draft.guesses.push_back(several_mazes());
            if (maze->is_walled) return maze;
            if (!open || area(maze->picture.draft.grid) > area(open->picture.draft.grid))
                open = std::move(maze);
        }
    }
    return open;
}

}  // namespace ratrun
