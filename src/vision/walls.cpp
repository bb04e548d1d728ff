#include "vision/walls.hpp"

#include <numbers>

#include "maze/geometry.hpp"
#include "vision/arena.hpp"
#include "vision/tuning.hpp"

namespace ratrun {
namespace {

/// Thin lines leave most pixels a little to one side of their surroundings, and a few far to the
/// other.
bool has_light_walls(const Levels& grey, std::span<const Point> ends) {
    const Levels around = blurred(grey, 1 + grey.box.span() / 40);
    const Focus focus(grey.box, ends);
    std::array<double, 3> sums{};  // of the weights, the squares and the cubes
    grey.box.for_each([&](Point p) {
        if ((p.x | p.y) % 2 != 0) return;
        const double excess = grey[p] - around[p];
        const double weight = focus(p) * focus(p);
        sums = {sums[0] + weight, sums[1] + weight * excess * excess,
                sums[2] + weight * excess * excess * excess};
    });
    const double deviation = std::sqrt(sums[1] / sums[0]) + 1;
    const int middle = blurred(around, 1 + grey.box.span() / 8)[focus.middle()];
    // Seen from the air, the light lines in a field are its paths.
    const auto is_on_light = [&](Point end) {
        int lightest = 0;
        (Box::of(end).grown(grey.box.span() / 300) & grey.box).for_each([&](Point p) {
            lightest = std::max<int>(lightest, grey[p]);
        });
        return lightest > middle + 1.5 * deviation;
    };
    return sums[2] / sums[0] > tuning::light_skew * std::pow(deviation, 3) &&
           (ends.size() != 2 || !std::ranges::all_of(ends, is_on_light));
}

/// How far each pixel is below the floor round it, in 255ths of that floor.
Levels darkness_of(const Levels& grey, int reach) {
    // Beyond the picture is floor, or a wall along its very edge would pass for shade.
    Levels padded(grey.box.grown(reach), 255);
    grey.box.for_each([&](Point p) { padded[p] = grey[p]; });
    padded = closed(padded, 2 * reach + 1);
    Levels floor(grey.box);
    grey.box.for_each([&](Point p) { floor[p] = padded[p]; });
    const Levels even = blurred(floor, reach / 2);
    // Otherwise the grain of a dark table would count as much as ink on paper.
    const int least = 16 + std::ranges::max(even.values) / 4;
    Levels darkness(grey.box);
    for (std::size_t i = 0; i < grey.values.size(); ++i) {
        const int level = std::min(floor.values[i], even.values[i]);
        darkness.values[i] = 255 * std::max(0, level - grey.values[i]) / std::max(level, least);
    }
    return darkness;
}

/// The darkest pixel of a line, where a row or a column crosses it.
struct Crest {
    Point at;
    int level = 0;
};

std::vector<Crest> crests_in(const Levels& darkness, const Levels& region, int bare, int least) {
    std::vector<Crest> crests;
    for (const Point step : {Point{1, 0}, Point{0, 1}}) {
        for (Point first; darkness.box.contains(first);
             first = first + Point{3 * step.y, 3 * step.x}) {
            Crest crest;
            int trough = 0;
            for (Point p = first; darkness.box.contains(p); p = p + step) {
                const int level = std::max(0, darkness[p] - bare);
                if (crest.level > std::max(least, 2 * trough) && 2 * level < crest.level &&
                    region[crest.at] != 0)
                    crests.push_back(crest);
                if (2 * level < crest.level || level < trough) crest.level = trough = level;
                if (level > crest.level) crest = {p, level};
            }
        }
    }
    return crests;
}

/// Each line counts as often as it is crossed, so a bold frame does not outweigh the fine walls in
/// it, and by the square of its darkness, so ruled lines and grain do not outweigh a few walls.
int usual_level(std::vector<Crest> crests) {
    std::ranges::sort(crests, {}, &Crest::level);
    double energy = 0;
    for (const Crest& crest : crests) energy += crest.level * crest.level;
    auto bold = crests.begin();
    for (double below = 0; below < 0.6 * energy; ++bold) below += bold->level * bold->level;
    if (bold == crests.begin()) return 255;
    const auto first = std::ranges::lower_bound(crests, 0.45 * bold[-1].level, {}, &Crest::level);
    return first[(crests.end() - first) / 2].level;
}

/// Scales the darkness so that bare floor is 0, and a usual wall `Walls::usual`. Where a part of
/// the picture is out of focus or in glare, the walls that are usual there count.
void scale_to_walls(Walls& walls, const Levels& darkness, const Levels& region) {
    std::vector<std::uint8_t> levels;
    darkness.box.for_each([&](Point p) {
        if ((p.x | p.y) % 4 == 0 && region[p] != 0) levels.push_back(darkness[p]);
    });
    const int bare = quantile(levels, 0.3);
    const int grain = bare - quantile(std::move(levels), 0.04);
    const std::vector<Crest> crests =
        crests_in(darkness, region, bare, std::clamp(4 * grain, 8, 60));
    const int usual = usual_level(crests);
    walls.contrast = usual / 255.0;

    const int side = walls.half > 0 ? 1 + static_cast<int>(tuning::light_patch * walls.half)
                                    : darkness.box.span();
    Plane<std::vector<int>> patches(
        {0, 0, darkness.box.right / side + 1, darkness.box.bottom / side + 1});
    for (const Crest& crest : crests) {
        if (4 * crest.level < usual) continue;
        (Box::of({crest.at.x / side, crest.at.y / side}).grown(1) & patches.box)
            .for_each([&](Point patch) { patches[patch].push_back(crest.level); });
    }
    Levels local(patches.box);
    local.box.for_each([&](Point patch) {
        local[patch] = std::ssize(patches[patch]) < side
                           ? usual
                           : std::clamp(quantile(patches[patch], 0.6), usual / 2, usual);
    });
    walls.strength = Levels(darkness.box);
    darkness.box.for_each([&](Point p) { walls.strength[p] = local[{p.x / side, p.y / side}]; });
    walls.strength = blurred(walls.strength, side / 2);
    for (std::size_t i = 0; i < darkness.values.size(); ++i)
        walls.strength.values[i] = std::clamp(
            (darkness.values[i] - bare) * Walls::usual / std::max<int>(1, walls.strength.values[i]),
            0, Walls::certain - 1);
}

/// Returns the part of the picture that it measured.
Levels measure_passages(Walls& walls, std::span<const Point> ends) {
    const Levels ink = walls.stronger_than(tuning::ink);
    auto [lines, region] = main_lines(ink, ends);
    const std::vector<float> halves = half_widths(lines, region);
    walls.half = std::max(1.0F, quantile(halves, 0.5));
    walls.wide_half = quantile(halves, 0.9);
    walls.thickness = std::max(
        1.0F,
        2 * quantile(half_widths(mask_of(ink.box, [&](Point p) { return lines[p] == 0; }), region),
                     0.4));
    return std::move(region);
}

}  // namespace

std::vector<float> half_widths(const Levels& ink, const Levels& region) {
    const Plane<std::uint16_t> distances = distances_to(ink);
    std::vector<float> halves;
    ink.box.grown(-1).for_each([&](Point p) {
        const int here = distances[p];
        if (here == 0 || region[p] == 0) return;
        const auto is_ridge = [&](Point step) {
            return here >= distances[p + step] && here > distances[p - step] &&
                   2 * here - distances[p + step] - distances[p - step] >= fifths - 1;
        };
        // A wide passage has few such pixels for its area, and must not be outvoted by a busy
        // patch.
        if (is_ridge({1, 0}) || is_ridge({0, 1}))
            halves.insert(halves.end(), static_cast<int>(std::sqrt(here)),
                          static_cast<float>(here) / fifths - 0.25F);
    });
    return halves;
}

bool is_on_a_line(const Walls& walls, Point p, double length) {
    constexpr int angles = 32;
    for (int angle = 0; angle < angles; ++angle) {
        const Spot step{std::cos(angle * std::numbers::pi / angles),
                        std::sin(angle * std::numbers::pi / angles)};
        int run = 0;
        for (const int sign : {-1, 1}) {
            for (Spot at = Spot::middle_of(p);
                 run < length && walls.strength.at(at.pixel()) > 0.4 * Walls::usual;
                 at = at + step * sign)
                ++run;
        }
        if (run >= length) return true;
    }
    return false;
}

Walls find_walls(const Colours& picture, std::span<const Point> ends,
                 std::optional<bool> are_light) {
    Levels grey(picture.box);
    std::ranges::transform(picture.values, grey.values.begin(), [](std::uint32_t argb) {
        return (5 * (argb >> 16 & 255) + 9 * (argb >> 8 & 255) + 2 * (argb & 255)) / 16;
    });
    Walls walls{.are_light = are_light ? *are_light : has_light_walls(grey, ends)};
    for (std::uint8_t& level : grey.values) level = walls.are_light ? 255 - level : level;

    // A first look finds the size of the passages, and the second is fitted to it. Where they are
    // wide it is enough to look at a small copy, in which carpet, grain and moiré are gone.
    Levels region;
    for (const int step : {3, 1}) {
        const Levels smooth = blurred(grey, step / 2);
        Levels small(
            {0, 0, (grey.box.right + step - 1) / step, (grey.box.bottom + step - 1) / step});
        small.box.for_each([&](Point p) { small[p] = smooth[{p.x * step, p.y * step}]; });
        std::vector<Point> small_ends;
        for (const Point end : ends) small_ends.push_back({end.x / step, end.y / step});
        const Focus focus(small.box, small_ends);
        Walls first;
        scale_to_walls(first, darkness_of(small, 2 + small.box.span() / 16),
                       mask_of(small.box, [&](Point p) { return focus(p) > 0.5; }));
        const Levels hull = measure_passages(first, small_ends);
        region = mask_of(grey.box, [&](Point p) { return hull[{p.x / step, p.y / step}] != 0; });
        walls.half = first.half * step;
        walls.thickness = first.thickness * step;
        if (first.half >= tuning::least_half_in_pixels) break;
    }
    const int blur =
        static_cast<int>(std::min({tuning::blur * walls.half, walls.thickness / 4, 3.0}));
    // Between thin paths there may be whole fields, which are no shade.
    const double broadest = walls.thickness * (walls.thickness > 2.2 * walls.half ? 6 : 1.5);
    const int reach = 1 + static_cast<int>(std::max(tuning::floor_reach * walls.half, broadest));
    scale_to_walls(walls, darkness_of(blurred(grey, blur), std::min(reach, grey.box.span())),
                   region);
    measure_passages(walls, ends);
    return walls;
}

}  // namespace ratrun
