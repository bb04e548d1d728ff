#include "vision/signs.hpp"

#include <complex>

#include "vision/tuning.hpp"

namespace ratrun {
namespace {

using Hue = std::complex<float>;

/// Its angle is the hue, and its length the saturation.
Hue hue_of(std::uint32_t argb) {
    const auto channel = [&](int shift) { return static_cast<float>(argb >> shift & 255); };
    const float level = std::max({channel(16), channel(8), channel(0)}) + 40;
    return Hue(channel(16) - (channel(8) + channel(0)) / 2, 0.866F * (channel(8) - channel(0))) /
           level;
}

Hue usual_hue(const Colours& picture, const auto& counts) {
    std::array<std::vector<float>, 2> parts;
    picture.box.for_each([&](Point p) {
        if ((p.x | p.y) % 3 != 0 || !counts(p)) return;
        parts[0].push_back(hue_of(picture[p]).real());
        parts[1].push_back(hue_of(picture[p]).imag());
    });
    return {quantile(std::move(parts[0]), 0.5), quantile(std::move(parts[1]), 0.5)};
}

/// The pixels whose colour is no mixture of the floor's and the walls'.
Levels colouring_of(const Colours& picture, const Walls& walls, const Arena& arena) {
    const Hue floor = usual_hue(picture, [&](Point p) {
        return arena.inside[p] != 0 && walls.strength[p] < Walls::usual / 4;
    });
    const Hue to_wall =
        usual_hue(picture,
                  [&](Point p) {
                      return arena.walls[p] != 0 && walls.strength[p] > 0.8 * Walls::usual;
                  }) -
        floor;
    return mask_of(picture.box, [&](Point p) {
        const Hue off = hue_of(picture[p]) - floor;
        const float along = std::clamp(
            (off * std::conj(to_wall)).real() / (std::norm(to_wall) + 1e-6F), 0.0F, 1.3F);
        return std::norm(off - along * to_wall) > tuning::colourful * tuning::colourful;
    });
}

}  // namespace

Signs find_signs(const Colours& picture, const Walls& walls, const Arena& arena) {
    const Box& box = picture.box;
    const double half = walls.half;
    const double largest = std::max(tuning::largest_mark * half, box.span() / 7.0);
    const double smallest = std::min(half, box.span() / 45.0);
    Signs signs{.labels = Plane<std::uint32_t>(box),
                .colouring = colouring_of(picture, walls, arena)};

    // The letters of a word are one sign, and so are the colours of a figure.
    const auto collect = [&](const Levels& parts, const auto& accepts) {
        const Pieces groups(spread(parts, std::clamp(0.3 * half, 2.0, box.span() / 120.0 + 2)));
        std::vector<std::vector<Point>> members(groups.all.size());
        box.for_each([&](Point p) {
            if (parts[p] != 0) members[groups.labels[p]].push_back(p);
        });
        for (const std::vector<Point>& pixels : members) {
            Sign sign{.pixels = static_cast<int>(pixels.size())};
            for (const Point p : pixels) sign.box = sign.box | Box::of(p);
            if (sign.box.span() > largest || sign.box.span() < std::max(4.0, 0.5 * smallest))
                continue;
            sign.middle = sign.box.middle().pixel();
            sign.is_inside =
                2 * std::ranges::count_if(pixels, [&](Point p) { return arena.inside[p] != 0; }) >
                sign.pixels;
            const auto same = std::ranges::find_if(signs.all, [&](const Sign& other) {
                return other.box.contains(sign.middle) || sign.box.contains(other.middle);
            });
            const auto label = static_cast<std::uint32_t>(same - signs.all.begin() + 1);
            if (same == signs.all.end() && !accepts(sign, pixels)) continue;
            same == signs.all.end() ? signs.all.push_back(sign)
                                    : (void)(same->box = same->box | sign.box);
            for (const Point p : pixels) signs.labels[p] = label;
        }
    };
    const auto fullness = [](const Sign& sign) {
        return sign.pixels / (1.0 * sign.box.span() * sign.box.span());
    };

    const Pieces colours(signs.colouring);
    const auto is_patch = [&](Point p) {  // and no fringe along a wall
        const Pieces::Piece& piece = colours.all[colours.labels[p]];
        return piece.breadth() > 1.8 &&
               4 * std::min(piece.box.width(), piece.box.height()) > piece.box.span();
    };
    collect(mask_of(box, is_patch), [&](Sign& sign, const std::vector<Point>& pixels) {
        std::array<int, 13> tints{};
        for (const Point p : pixels) ++tints[tint_of(picture[p])];
        sign.tint = std::ranges::max_element(tints) - tints.begin();
        sign.is_bold = fullness(sign) > 0.25 && sign.pixels > 0.2 * smallest * smallest;
        return sign.pixels > 0.15 * smallest * smallest &&
               (sign.is_inside || sign.box.span() > 0.8 * half);
    });

    // A ring is solid once its hole is filled, and so is a disc with a letter on it.
    const Pieces gaps(
        mask_of(box, [&](Point p) { return walls.strength[p] <= tuning::ink * Walls::usual; }));
    const Levels solid =
        mask_of(box, [&](Point p) { return gaps.all[gaps.labels[p]].box.span() < 1.7 * half; });
    const Pieces inks(solid);
    const double blot = std::max(0.9 * walls.thickness + 1, 0.55 * half);
    const Pieces blots(spread(shrunk(solid, blot), blot + 1));
    std::vector<bool> is_mark;  // and not where two thick walls meet
    is_mark.reserve(blots.all.size());
    for (const Pieces::Piece& piece : blots.all)
        is_mark.push_back(piece.pixels > 0 && piece.box.span() < 5.5 * blot &&
                          !is_on_a_line(walls, piece.box.middle().pixel(), 1.7 * piece.box.span()));
    collect(
        mask_of(box,
                [&](Point p) {
                    const Pieces::Piece& piece = inks.all[inks.labels[p]];
                    const bool is_loose = arena.inside[p] != 0
                                              ? piece.box.span() < 2.2 * half + walls.thickness
                                              : piece.box.span() < largest && arena.walls[p] == 0;
                    return is_mark[blots.labels[p]] ||
                           (is_loose &&
                            piece.pixels > std::max(6.0, walls.thickness * walls.thickness / 2));
                }),
        [&](Sign& sign, const std::vector<Point>& /*pixels*/) {
            sign.is_bold = fullness(sign) > 0.52 && sign.box.span() > 2 * walls.thickness;
            return sign.is_bold || (!sign.is_inside && sign.box.span() > 0.8 * half);
        });
    return signs;
}

}  // namespace ratrun
