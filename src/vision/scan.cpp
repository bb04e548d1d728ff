#include "vision/scan.hpp"

#include <array>

#include "vision/filters.hpp"
#include "vision/inks.hpp"

namespace ratrun {
namespace {

using Channels = std::array<int, 3>;

Channels channels_of(std::uint32_t argb) {
    return {static_cast<int>(argb >> 16 & 255), static_cast<int>(argb >> 8 & 255),
            static_cast<int>(argb & 255)};
}

int brightness(std::uint32_t argb) {
    const auto [red, green, blue] = channels_of(argb);
    return (3 * red + 4 * green + blue) / 8;
}

/// A few thousand places all over a box.
void for_a_sample(const Box& box, const auto& visit) {
    if (box.is_empty()) return;
    const int step = 1 + static_cast<int>(std::sqrt(box.area()) / 100);
    for (int y = box.top; y < box.bottom; y += step) {
        for (int x = box.left + y / step % step; x < box.right; x += step) visit(Point{x, y});
    }
}

bool is_noisy(const Plane<std::uint32_t>& colours) {
    std::vector<int> steps;
    for_a_sample(colours.box.grown(-1), [&](Point p) {
        steps.push_back(std::abs(brightness(colours[p]) - brightness(colours[p + Point{1, 0}])));
    });
    return quantile(std::move(steps), 0.35) >= 3;
}

void smooth(Plane<std::uint32_t>& colours) {
    const auto mean = [](std::uint32_t a, std::uint32_t b) {
        return (a & b) + ((a ^ b) >> 1 & 0x7F7F7F7F);
    };
    for (const Point step : {Point{1, 0}, Point{0, 1}}) {
        const Plane<std::uint32_t> sharp = colours;
        colours.box.grown(-1).for_each(
            [&](Point p) { colours[p] = mean(sharp[p], mean(sharp[p - step], sharp[p + step])); });
    }
}

/// The paper's channels, as shares of its brightness.
std::array<float, 3> paper_shares(const Shrunk& picture, std::uint32_t flip, const Levels& paper) {
    std::array<std::vector<float>, 3> seen;
    const Box& box = paper.box;
    for_a_sample(box.grown(-std::min(box.width(), box.height()) / 5), [&](Point p) {
        const std::uint32_t argb = picture.colours[p] ^ flip;
        if (10 * brightness(argb) < 9 * paper[p] || paper[p] < 30) return;
        for (int c = 0; c < 3; ++c)
            seen[c].push_back(static_cast<float>(channels_of(argb)[c]) /
                              static_cast<float>(brightness(argb)));
    });
    if (seen[0].empty()) return {1, 1, 1};
    return {quantile(seen[0], 0.5), quantile(seen[1], 0.5), quantile(seen[2], 0.5)};
}

void measure_ink(Scan& scan) {
    std::vector<std::uint8_t> levels;
    for_a_sample(scan.strength.box, [&](Point p) { levels.push_back(scan.strength[p]); });
    scan.noise = std::min(14 + 3 * quantile(std::move(levels), 0.2), 60);
    // Each crossing counts once, so that a dark table does not outweigh thin lines.
    std::vector<std::uint8_t> peaks;
    int peak = 0;
    for (const std::uint8_t level : scan.strength.values) {
        if (level <= scan.noise && peak > scan.noise + 10) peaks.push_back(peak);
        peak = level <= scan.noise ? 0 : std::max<int>(peak, level);
    }
    const int boldest = quantile(peaks, 0.97);
    std::erase_if(peaks, [&](int level) { return 3 * level < boldest; });
    scan.full = quantile(std::move(peaks), 0.7);
}

}  // namespace

Tint tint_of(std::uint32_t argb) {
    const auto [red, green, blue] = channels_of(argb);
    const int most = std::max({red, green, blue});
    const int range = std::max(1, most - std::min({red, green, blue}));
    const int degrees = most == red     ? 360 + 60 * (green - blue) / range
                        : most == green ? 120 + 60 * (blue - red) / range
                                        : 240 + 60 * (red - green) / range;
    return 1 + (degrees + 15) / 30 % 12;
}

Shrunk::Shrunk(const Pixels& pixels) {
    constexpr double most_pixels = 3.2e6;
    factor =
        static_cast<int>(std::ceil(std::sqrt(1.0 * pixels.width * pixels.height / most_pixels)));
    factor = std::clamp(factor, 1, std::min(pixels.width, pixels.height));
    colours = Plane<std::uint32_t>({0, 0, pixels.width / factor, pixels.height / factor});
    const int backdrop = backdrop_for(pixels);
    colours.box.for_each([&](Point p) {
        Channels sums{};
        Box{p.x * factor, p.y * factor, (p.x + 1) * factor, (p.y + 1) * factor}.for_each(
            [&](Point q) {
                const std::uint32_t argb = pixels.at(q);
                const int alpha = static_cast<int>(argb >> 24);
                const Channels seen = channels_of(argb);
                for (int c = 0; c < 3; ++c) sums[c] += seen[c] * alpha + backdrop * (255 - alpha);
            });
        const int whole = 255 * factor * factor;
        colours[p] = 0xFF000000 | sums[0] / whole << 16 | sums[1] / whole << 8 | sums[2] / whole;
    });
    if (is_noisy(colours)) smooth(colours);
}

Scan::Scan(const Shrunk& picture, bool light, double broadest,
           const std::vector<Retouch>& retouches)
    : strength(picture.colours.box), blackness(strength.box), tints(strength.box) {
    const std::vector<std::uint32_t>& colours = picture.colours.values;
    const std::uint32_t flip = light ? 0xFFFFFF : 0;
    std::ranges::transform(colours, strength.values.begin(),
                           [&](std::uint32_t argb) { return brightness(argb ^ flip); });
    const Levels paper =
        broadest < 1 ? closed(strength, 3 + static_cast<int>(broadest * strength.box.span()))
                     : Levels(strength.box, std::ranges::max(strength.values));
    const std::array<float, 3> shares = paper_shares(picture, flip, paper);
    const float brightest = std::ranges::max(shares);
    const float norm = shares[0] * shares[0] + shares[1] * shares[1] + shares[2] * shares[2];
    for (std::size_t i = 0; i < colours.size(); ++i) {
        const Channels seen = channels_of(colours[i] ^ flip);
        const float level = paper.values[i];
        const float scale = 1 / (std::max(level, 40.0F) * brightest);
        float most = 0;
        float along = 0;
        float squares = 0;
        for (int c = 0; c < 3; ++c) {
            const float change = (level * shares[c] - static_cast<float>(seen[c])) * scale;
            most = std::max(most, std::abs(change));
            along += change * shares[c];
            squares += change * change;
        }
        const float dimming =
            (level * brightest - static_cast<float>(std::ranges::max(seen))) * scale;
        strength.values[i] = static_cast<std::uint8_t>(255 * std::min(most, 1.0F));
        blackness.values[i] = static_cast<std::uint8_t>(255 * std::clamp(dimming, 0.0F, 1.0F));
        // Shading the paper explains the rest of the change.
        const float colouring = squares - along * along / norm;
        const bool is_grey = std::ranges::max(seen) - std::ranges::min(seen) < 12;
        if (colouring > 0.022F && colouring > 0.03F * squares && !is_grey)
            tints.values[i] = tint_of(colours[i]);
    }
    measure_ink(*this);
    if (full == 0 && !retouches.empty()) full = 255;
    for (const Retouch& stroke : retouches) {
        stroke.for_each_pixel(1.0 / picture.factor, strength.box, [&](Point p) {
            strength[p] = blackness[p] = stroke.is_wall ? full : 0;
            tints[p] = 0;
        });
    }
}

}  // namespace ratrun
