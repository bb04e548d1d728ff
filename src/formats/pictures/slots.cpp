#include "formats/pictures/slots.hpp"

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
    const bool is_flat = tile.y % 2 == 0;
    const Spot place{tile.x / 2.0, tile.y / 2.0};
    const Spot forwards = is_flat ? Spot{0.5, 0} : Spot{0, 0.5};
    const Spot sideways{forwards.y, forwards.x};
    const Warp& warp = fit.warp;
    const Patch patch{warp.pictured(place),
                      warp.pictured(place + forwards) - warp.pictured(place - forwards),
                      warp.pictured(place + sideways) - warp.pictured(place - sideways)};
    const double thickness = is_flat ? warp.ink.y : warp.ink.x;
    const double half_length = 0.38 * (1 - (is_flat ? warp.ink.x : warp.ink.y));
    const double half_band = thickness > 0.3 ? thickness / 4 : thickness / 2 + 0.13;
    const int depths = std::clamp(static_cast<int>(patch.across.length() * 0.7), 3, 200);
    const int steps = std::clamp(static_cast<int>(2 * half_length * patch.along.length()), 1, 16);
    std::array<int, 13> tints{};
    for (int i = 0; i < steps; ++i) {
        const double at = half_length * ((2 * i + 1.0) / steps - 1);
        int highest = 0;
        for (const Levels* levels : {&fit.scan.strength, &fit.scan.blackness}) {
            std::array<int, 2> sides{255, 255};
            Point top = patch.pixel(at, 0);
            for (int j = -depths; j <= depths; ++j) {
                const double depth = 0.5 * j / depths;
                const Point pixel = patch.pixel(at, depth);
                const int value = levels->at(pixel);
                if (std::abs(depth) > half_band) {
                    sides[j > 0 ? 1 : 0] = std::min(sides[j > 0 ? 1 : 0], value);
                } else if (value > levels->at(top)) {
                    top = pixel;
                }
            }
            highest = std::max(highest, levels->at(top) - std::max(sides[0], sides[1]));
            if (levels == &fit.scan.strength) ++tints[fit.scan.tints.at(top)];
        }
        ridge.push_back(highest);
    }
    tint = std::ranges::max_element(tints) - tints.begin();
    spurs = count_spurs(fit, patch, 0.8 * half_length, thickness / 2 + 0.1, tint);
}

double Slot::cover(int level) const {
    return static_cast<double>(
               std::ranges::count_if(ridge, [&](int value) { return value > level; })) /
           static_cast<double>(ridge.size());
}

}  // namespace ratrun
