#include "vision/warp.hpp"

namespace ratrun {
namespace {

Spot projected(const std::array<std::array<double, 3>, 3>& matrix, Spot spot) {
    const auto row = [&](int i) {
        return matrix[i][0] * spot.x + matrix[i][1] * spot.y + matrix[i][2];
    };
    return Spot{row(0), row(1)} * (1 / std::max(row(2), 0.1));
}

double off_whole(double number) {
    return number - std::floor(number + 0.5);
}

}  // namespace

// The columns are the two vanishing points and the middle.
Perspective::Perspective(const Edges& upright, const Edges& flat, Spot middle)
    : middle_(middle),
      to_picture_{{{1, upright.lean, 0}, {flat.lean, 1, 0}, {-flat.fan, -upright.fan, 1}}} {
    const Matrix& m = to_picture_;
    for (int i = 0; i < 3; ++i) {
        for (int j = 0; j < 3; ++j)
            to_flat_[j][i] = m[(i + 1) % 3][(j + 1) % 3] * m[(i + 2) % 3][(j + 2) % 3] -
                             m[(i + 1) % 3][(j + 2) % 3] * m[(i + 2) % 3][(j + 1) % 3];
    }
}

Spot Perspective::flattened(Spot pixel) const {
    return projected(to_flat_, pixel - middle_);
}

Spot Perspective::pictured(Spot flat) const {
    return projected(to_picture_, flat) + middle_;
}

Warp::Warp(const Perspective& perspective, const std::array<Edges, 2>& edges,
           const std::array<Rhythm, 2>& rhythms, bool of_tiles)
    : period{rhythms[0].period, rhythms[1].period},
      ink{rhythms[0].ink, rhythms[1].ink},
      perspective_(perspective) {
    if (of_tiles) ink = {off_whole(ink.x), off_whole(ink.y)};
    phase_ = Spot{rhythms[0].rising, rhythms[1].rising} + ink * 0.5;
    std::array<std::vector<std::pair<Spot, double>>, 2> misses;
    constexpr std::array axes{&Spot::x, &Spot::y};
    for (int family = 0; family < 2; ++family) {
        const std::vector<Edges::Sample>& samples = edges[family].samples;
        for (std::size_t i = 0; i < samples.size(); i += 1 + samples.size() / 40'000) {
            const Spot place = place_of(samples[i].at);
            const double side = ink.*axes[family] * (samples[i].rising ? -0.5 : 0.5);
            if (!samples[i].is_route)
                misses[family].emplace_back(place, off_whole(place.*axes[family] - side));
            lines = lines | Box::of((place + Spot{0.5, 0.5}).pixel());
        }
    }
    bends_ = Plane<Spot>(lines);
    on_lattice = 1;
    for (int family = 0; family < 2; ++family) {
        double Spot::* const axis = axes[family];
        for (int round = 0; round < 3; ++round) follow(misses[family], axis);
        const double reach = std::max(0.1, 0.8 / period.*axis);
        const auto near = std::ranges::count_if(misses[family], [&](const auto& miss) {
            return std::abs(miss.second - bend_at(miss.first).*axis) < reach;
        });
        on_lattice =
            std::min(on_lattice, static_cast<double>(near) /
                                     std::max(1.0, static_cast<double>(misses[family].size())));
    }
}

void Warp::follow(const std::vector<std::pair<Spot, double>>& misses, double Spot::* axis) {
    Plane<Spot> sums(lines);  // of the misses, and their number
    for (const auto& [place, miss] : misses) {
        if (std::abs(miss - bend_at(place).*axis) > 0.2) continue;
        Spot& sum = sums[(place + Spot{0.5, 0.5}).pixel()];
        sum = sum + Spot{miss, 1};
    }
    lines.for_each([&](Point post) {
        Spot total{0, 1};
        Box::of(post).grown(2).for_each([&](Point near) { total = total + sums.at(near); });
        bends_[post].*axis = total.x / total.y;
    });
}

Spot Warp::bend_at(Spot place) const {
    const Spot inside{std::clamp<double>(place.x, lines.left, lines.right - 1),
                      std::clamp<double>(place.y, lines.top, lines.bottom - 1)};
    const Point post = inside.pixel();
    const auto across = [&](int down) {
        const Spot left = bends_.at(post + Point{0, down});
        return left + (bends_.at(post + Point{1, down}) - left) * (inside.x - post.x);
    };
    return across(0) + (across(1) - across(0)) * (inside.y - post.y);
}

Spot Warp::pictured(Spot place) const {
    const Spot bent = place + bend_at(place) + phase_;
    return perspective_.pictured({bent.x * period.x, bent.y * period.y});
}

Spot Warp::place_of(Spot pixel) const {
    const Spot flat = perspective_.flattened(pixel);
    return Spot{flat.x / period.x, flat.y / period.y} - phase_;
}

}  // namespace ratrun
