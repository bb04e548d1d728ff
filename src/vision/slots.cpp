#include "vision/slots.hpp"

namespace ratrun {
namespace {

/// A slot's surroundings in pixels, with `along` and `across` in periods from its middle.
struct Patch {
    Spot middle;
    Spot along;
    Spot across;

    [[nodiscard]] Point pixel(double forwards, double sideways) const {
        return (middle + along * forwards + across * sideways).pixel();
    }
};

/// A cut across a slot.
struct Section {
    int top = 0;
    Tint tint = 0;  ///< Of the top.
    int ridge = 0;  ///< How far a peak within the band rises over the valleys to both sides.
};

Section section_of(const Scan& scan, const Levels& levels, const Patch& patch, double at,
                   double half_band) {
    constexpr int most_depths = 60;
    constexpr int palest_tint = 70;
    const int depths = std::clamp(static_cast<int>(patch.across.length() * 0.7), 3, most_depths);
    const int band = static_cast<int>(2 * half_band * depths);
    std::array<int, 2 * most_depths + 1> values{};
    std::array<Tint, 2 * most_depths + 1> tints{};
    int top = depths;
    for (int j = 0; j <= 2 * depths; ++j) {
        const Point pixel = patch.pixel(at, 0.5 * (j - depths) / depths);
        values[j] = levels.at(pixel);
        tints[j] = scan.tints.at(pixel);
    }
    for (int j = depths - band; j <= depths + band; ++j) top = values[j] > values[top] ? j : top;
    Section section{values[top], tints[top]};
    for (int j = depths - band; j <= depths + band; ++j) {
        if (values[j] <= section.ridge) continue;
        std::array<int, 2> valleys{255, 255};
        for (int k = 0; k <= 2 * depths; ++k) {
            // A mark of another colour may touch the wall. Its own pale fringe has no tint, though.
            const bool is_mark = j == top && values[j] > palest_tint && tints[k] != 0 &&
                                 !are_alike(tints[k], tints[top]) && std::abs(k - depths) > band;
            valleys[k > j ? 1 : 0] = std::min(valleys[k > j ? 1 : 0], is_mark ? 0 : values[k]);
        }
        section.ridge = std::max(section.ridge, values[j] - std::max(valleys[0], valleys[1]));
    }
    return section;
}

int count_spurs(const Fit& fit, const Patch& patch, double half_length, double half_band,
                Tint tint) {
    const double step = 0.8 / patch.along.length();
    int spurs = 0;
    for (const double side : {-1.0, 1.0}) {
        bool has_spur = false;
        for (double at = -half_length; at <= half_length && !has_spur; at += step) {
            has_spur = true;
            for (double depth = half_band - 0.06; depth < 0.42 && has_spur; depth += 0.04) {
                const Point pixel = patch.pixel(at, side * depth);
                has_spur = fit.scan.strength.at(pixel) > fit.level &&
                           are_alike(fit.scan.tints.at(pixel), tint);
            }
        }
        spurs += has_spur ? 1 : 0;
    }
    return spurs;
}

}  // namespace

Slot::Slot(const Fit& fit, Point tile) {
    const bool is_level = tile.y % 2 == 0;
    const Spot place{tile.x / 2.0, tile.y / 2.0};
    const Spot forwards = is_level ? Spot{0.5, 0} : Spot{0, 0.5};
    const Spot sideways{forwards.y, forwards.x};
    const Warp& warp = fit.warp;
    const Patch patch{warp.pictured(place),
                      warp.pictured(place + forwards) - warp.pictured(place - forwards),
                      warp.pictured(place + sideways) - warp.pictured(place - sideways)};
    const double thickness = is_level ? warp.ink.y : warp.ink.x;
    const double half_length = 0.38 * (1 - (is_level ? warp.ink.x : warp.ink.y));
    const double half_band = thickness > 0.3 ? thickness / 4 : thickness / 2 + 0.13;
    const int steps = std::clamp(static_cast<int>(2 * half_length * patch.along.length()), 1, 16);
    std::array<int, 13> tints{};
    std::vector<std::uint8_t> tops;
    for (int i = 0; i < steps; ++i) {
        const double at = half_length * ((2 * i + 1.0) / steps - 1);
        if (!fit.scan.strength.box.contains(patch.pixel(at, 0))) continue;
        const Section strong = section_of(fit.scan, fit.scan.strength, patch, at, half_band);
        ridge.push_back(std::max(
            strong.ridge, section_of(fit.scan, fit.scan.blackness, patch, at, half_band).ridge));
        tops.push_back(strong.top);
        ++tints[strong.tint];
    }
    if (ridge.empty()) ridge = {0};
    // Where a stroke meets a wall, one side is as dark as the wall.
    const std::uint8_t usual = quantile(ridge, 0.5);
    const int usual_top = quantile(tops, 0.5);
    for (std::size_t i = 0; i < tops.size(); ++i) {
        if (10 * tops[i] >= 9 * usual_top) ridge[i] = std::max(ridge[i], usual);
    }
    tint = std::ranges::max_element(tints) - tints.begin();
    spurs = count_spurs(fit, patch, 0.8 * half_length, thickness / 2 + 0.1, tint);
}

double Slot::cover(int level) const {
    return static_cast<double>(
               std::ranges::count_if(ridge, [&](int value) { return value > level; })) /
           static_cast<double>(ridge.size());
}

std::vector<int> levels_between(const std::vector<int>& heights, int full) {
    std::vector<int> levels;
    // A few faint ones are smudges or letters, but several are pale walls.
    const std::size_t strays = heights.size() / 150;
    for (std::size_t i = heights.size() / 8; i + strays + 1 < heights.size(); ++i) {
        const int above = heights[i + strays + 1];
        if (above - heights[i] < 0.13 * full + 0.5 * (heights[i] - heights[heights.size() / 10]))
            continue;
        const int level = (heights[i] + above) / 2;
        const int usual = heights[(i + heights.size()) / 2];
        const auto faint = std::ranges::count_if(
            heights, [&](int height) { return height > level && 3 * height < usual; });
        if (faint > 0 && 25 * faint <= std::ssize(heights) - static_cast<int>(i)) break;
        if (2 * heights[i] < usual)
            levels.push_back(faint > 0 ? level : std::max(level, (heights[i] + usual / 2) / 2));
        i += strays;
    }
    return levels;
}

}  // namespace ratrun
