#include "vision/inks.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "maze/disjoint_sets.hpp"
#include "maze/geometry.hpp"

namespace ratrun {
namespace {

using Colour = std::array<int, 3>;

/// Colours are handled at five bits a channel, so each is judged only once.
constexpr int shades = 1 << 15;

int shade_of(std::uint32_t argb, int backdrop) {
    const int alpha = static_cast<int>(argb >> 24);
    if (alpha == 255)
        return static_cast<int>((argb >> 9 & 0x7C00) | (argb >> 6 & 0x3E0) | (argb >> 3 & 0x1F));
    int shade = 0;
    for (const int shift : {16, 8, 0}) {
        const int channel = static_cast<int>(argb >> shift & 255);
        shade = shade << 5 | (channel * alpha + backdrop * (255 - alpha)) / 255 >> 3;
    }
    return shade;
}

Colour colour_of(int shade) {
    return {(shade >> 10) * 255 / 31, (shade >> 5 & 31) * 255 / 31, (shade & 31) * 255 / 31};
}

Colour operator-(const Colour& a, const Colour& b) {
    return {a[0] - b[0], a[1] - b[1], a[2] - b[2]};
}

double dot(const Colour& a, const Colour& b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

double lightness(const Colour& colour) {
    return dot(colour, {3, 6, 1});
}

Ink mark_ink(const Colour& colour) {
    const auto [red, green, blue] = colour;
    if (green > red + 45 && green > blue + 35) return Ink::green;
    const bool is_orange = 3 * (green - blue) > red - blue;
    return red > green + 100 && red > blue + 80 && 2 * green < red + 40 && !is_orange ? Ink::red
                                                                                      : Ink::paper;
}

/// The commonest colour, and the one that stands out most against it.
std::pair<Colour, Colour> main_colours(const std::vector<int>& used,
                                       const std::vector<std::uint32_t>& counts) {
    const Colour first =
        colour_of(std::ranges::max(used, {}, [&](int shade) { return counts[shade]; }));
    Colour second = first;
    double best = 0;
    for (const int shade : used) {
        const Colour colour = colour_of(shade);
        const double contrast = dot(colour - first, colour - first);
        // Marks can outweigh the thin walls of a small maze.
        const double weight =
            counts[shade] * contrast * contrast * (mark_ink(colour) == Ink::paper ? 1 : 0.1);
        if (weight <= best) continue;
        best = weight;
        second = colour;
    }
    return {first, second};
}

}  // namespace

int backdrop_for(const Pixels& pixels) {
    const auto is_dark = [](std::uint32_t argb) {
        return argb >> 24 > 60 && lightness(colour_of(shade_of(argb | 0xFF000000, 0))) < 2000 &&
               mark_ink(colour_of(shade_of(argb, 255))) == Ink::paper;
    };
    const auto is_white = [](std::uint32_t argb) { return (argb & 0xC0C0C0C0) == 0xC0C0C0C0; };
    return std::ranges::any_of(pixels.argb, is_dark) || std::ranges::none_of(pixels.argb, is_white)
               ? 255
               : 0;
}

InkMap sort_inks(const Pixels& pixels, bool light_walls, double strength) {
    const int backdrop = backdrop_for(pixels);
    std::vector<std::uint32_t> counts(shades);
    std::vector<int> used;
    for (const std::uint32_t argb : pixels.argb) {
        if (const int shade = shade_of(argb, backdrop); counts[shade]++ == 0) used.push_back(shade);
    }
    std::ranges::sort(used);
    auto [paper, wall] = main_colours(used, counts);
    if ((lightness(wall) > lightness(paper)) != light_walls) std::swap(paper, wall);
    const double span = std::max(dot(wall - paper, wall - paper), 1.0);

    InkMap sheet{pixels.width, pixels.height, std::vector<Ink>(pixels.argb.size())};
    std::vector<Ink> ink_of(shades);
    for (const int shade : used) {
        const Colour offset = colour_of(shade) - paper;
        const double along = dot(offset, wall - paper) / span;
        const bool is_blend = dot(offset, offset) - along * along * span < 75 * 75;
        const Ink mark = mark_ink(colour_of(shade));
        const bool is_mark =
            mark != Ink::paper && mark != mark_ink(wall) && mark != mark_ink(paper);

        ink_of[shade] = is_mark            ? mark
                        : !is_blend        ? Ink::other
                        : along > strength ? Ink::wall
                                           : Ink::paper;
        if (is_blend && !is_mark && along > 0.25 && along < 0.75)
            sheet.blurred += 1.0 * counts[shade] / pixels.argb.size();
    }
    std::ranges::transform(pixels.argb, sheet.inks.begin(),
                           [&](std::uint32_t argb) { return ink_of[shade_of(argb, backdrop)]; });
    return sheet;
}

InkMap without_halos(const InkMap& sheet) {
    InkMap cleaned = sheet;
    Box{0, 0, sheet.width, sheet.height}.for_each([&](Point p) {
        if (sheet.at(p.x, p.y) <= Ink::wall) return;
        Box::of(p).grown(2).for_each([&](Point near) {
            if (sheet.at(near.x, near.y) == Ink::wall)
                cleaned.inks[static_cast<std::size_t>(near.y) * sheet.width + near.x] = Ink::paper;
        });
    });
    // What belongs to a block grows back.
    InkMap grown = cleaned;
    Box{0, 0, sheet.width, sheet.height}.for_each([&](Point p) {
        if (sheet.at(p.x, p.y) == cleaned.at(p.x, p.y)) return;
        Box::of(p).grown(2).for_each([&](Point near) {
            if (cleaned.at(near.x, near.y) == Ink::wall)
                grown.inks[static_cast<std::size_t>(p.y) * sheet.width + p.x] = Ink::wall;
        });
    });
    return grown;
}

Box find_drawing(const InkMap& sheet) {
    // Pieces are found among squares of pixels, which bridges hairline cracks and bounds the work.
    const int side = 2 + std::max(sheet.width, sheet.height) / 1000;
    const int columns = sheet.width / side + 1;
    std::vector<Box> boxes(static_cast<std::size_t>(columns) * (sheet.height / side + 1));
    const auto widen = [](Box& box, const Box& more) {
        box = box.width() == 0
                  ? more
                  : Box{std::min(box.left, more.left), std::min(box.top, more.top),
                        std::max(box.right, more.right), std::max(box.bottom, more.bottom)};
    };
    sheet.for_each_run({0, 0, sheet.width, sheet.height}, true, [&](int y, int begin, int end) {
        for (int x = begin; x < end; x = (x / side + 1) * side) {
            widen(boxes[y / side * columns + x / side],
                  {x, y, std::min(end, (x / side + 1) * side), y + 1});
        }
    });
    DisjointSets pieces(boxes.size());
    for (int i = 0; i < std::ssize(boxes); ++i) {
        if (boxes[i].width() == 0) continue;
        if (i % columns > 0 && boxes[i - 1].width() > 0) pieces.join(i, i - 1);
        if (i >= columns && boxes[i - columns].width() > 0) pieces.join(i, i - columns);
    }
    for (std::uint32_t i = 0; i < boxes.size(); ++i) {
        if (pieces.find(i) != i) widen(boxes[pieces.find(i)], std::exchange(boxes[i], {}));
    }
    const Box largest = *std::ranges::max_element(
        boxes, {}, [](const Box& box) { return 1LL * box.width() * box.height(); });
    Box drawing = largest;
    for (const Box& box : boxes) {
        const bool large = 3 * box.width() > largest.width() && 3 * box.height() > largest.height();
        const bool spans =
            (5 * box.width() > 4 * largest.width() || 5 * box.height() > 4 * largest.height()) &&
            box.left <= largest.right && box.right >= largest.left && box.top <= largest.bottom &&
            box.bottom >= largest.top;
        if (large || spans) widen(drawing, box);
    }
    std::size_t inside = 0;
    sheet.for_each_run(drawing, true, [&](int, int begin, int end) { inside += end - begin; });
    return 5.0 * inside > 2.0 * std::ranges::count(sheet.inks, Ink::wall) ? drawing : Box{};
}

}  // namespace ratrun
