#include "vision/figures.hpp"

#include <span>

namespace ratrun {
namespace {

using Labels = std::vector<std::uint32_t>;

/// The first piece, with the later ones that reach into it. A maze with two doors is two pieces.
Figure gathered(const Pieces& pieces, std::span<const std::uint32_t> labels) {
    Figure figure{pieces.all[labels[0]].box, std::vector<bool>(pieces.all.size()),
                  pieces.all[labels[0]].breadth()};
    for (Box before; before != figure.box;) {
        before = figure.box;
        for (const std::uint32_t label : labels) {
            const Box& box = pieces.all[label].box;
            const Box shared = box & figure.box;
            const bool is_large = 4 * box.span() > figure.box.span();
            // Grid lines cut a maze of tiles into pieces.
            const bool adjoins = !(box.grown(4) & figure.box).is_empty() &&
                                 pieces.all[label].pixels > 0.25 * box.area();
            if (!adjoins && (shared.is_empty() || (!is_large && shared.area() < 0.4 * box.area())))
                continue;
            figure.has[label] = true;
            figure.box = figure.box | box;
        }
    }
    return figure;
}

/// What lies round the page reaches the picture's sides, and is far broader than any line.
void leave_out_table(const Pieces& pieces, Labels& labels) {
    const auto is_inside = [&](std::uint32_t label) {
        return (pieces.all[label].box & pieces.labels.box.grown(-1)) == pieces.all[label].box;
    };

    const auto drawing = std::ranges::find_if(labels, is_inside);
    if (drawing == labels.end() || 3 * pieces.all[*drawing].box.span() < pieces.labels.box.span())
        return;
    std::erase_if(labels, [&, broad = 3 * pieces.all[*drawing].breadth()](std::uint32_t label) {
        return !is_inside(label) && pieces.all[label].breadth() > broad;
    });
}

bool is_frame_of(const Pieces& pieces, std::uint32_t label, const Figure& inner) {
    const Box& outer = pieces.all[label].box;
    if ((inner.box & outer).is_empty() || 25 * inner.box.area() < outer.area()) return false;
    // The outer ring of a round maze has no corners.
    const int reach = std::min(outer.width(), outer.height()) / 8;
    bool has_corner = !pieces.labels.box.grown(-1).contains(outer.corner());
    Box{outer.left, outer.top, outer.left + reach, outer.top + reach}.for_each(
        [&](Point p) { has_corner = has_corner || pieces.labels[p] == label; });
    if (!has_corner) return false;
    int intruding = 0;
    int own = 0;
    // Less its corners, where the frame of a tilted maze comes in.
    inner.box.grown(-std::min(inner.box.width(), inner.box.height()) / 8).for_each([&](Point p) {
        intruding += pieces.labels[p] == label;
        own += inner.has[pieces.labels[p]];
    });
    return 100 * intruding < own;
}

}  // namespace

std::vector<Figure> figures_in(const Pieces& pieces) {
    constexpr std::size_t most_pieces = 3000;
    constexpr std::size_t most_seeds = 6;
    Labels labels;
    for (std::uint32_t label = 1; label < pieces.all.size(); ++label) {
        if (pieces.all[label].box.span() >= 4) labels.push_back(label);
    }
    std::ranges::stable_sort(labels, std::greater(),
                             [&](std::uint32_t label) { return pieces.all[label].box.area(); });
    labels.resize(std::min(labels.size(), most_pieces));
    if (labels.empty()) return {};
    leave_out_table(pieces, labels);

    std::vector<Figure> seeded;
    for (std::size_t i = 0; i < std::min(labels.size(), most_seeds); ++i)
        seeded.push_back(gathered(pieces, std::span(labels).subspan(i)));
    std::vector<Figure> figures;
    std::vector<Figure> frames;
    for (std::size_t i = 0; i < seeded.size(); ++i) {
        const auto holds_seed = [&](const Figure& figure) { return figure.has[labels[i]]; };
        if (8 * seeded[i].box.span() < pieces.labels.box.span() ||
            std::ranges::any_of(figures, holds_seed))
            continue;
        // The other half of a maze is no maze, though its own half may stay out of it.
        const bool is_frame =
            std::any_of(seeded.begin() + i + 1, seeded.end(), [&](const Figure& inner) {
                return (inner.box.grown(2) & pieces.all[labels[i]].box) == inner.box.grown(2) &&
                       is_frame_of(pieces, labels[i], inner);
            });
        (is_frame ? frames : figures).push_back(seeded[i]);
    }
    const auto is_rival = [&](const Figure& other) {
        const Box shared = other.box & figures[0].box;
        return 3 * other.box.area() > figures[0].box.area() &&
               (shared.is_empty() || 4 * shared.area() < other.box.area()) &&
               other.breadth < 3 * figures[0].breadth && figures[0].breadth < 3 * other.breadth;
    };
    const bool has_rivals = std::ranges::any_of(figures, is_rival);
    for (Figure& figure : figures) figure.has_rival = has_rivals;
    std::erase_if(figures, [largest = figures.empty() ? 0 : figures[0].box.area()](
                               const Figure& figure) { return 6 * figure.box.area() < largest; });
    if (!frames.empty()) figures.push_back(frames.back());
    Figure all{{}, std::vector<bool>(pieces.all.size())};
    for (const std::uint32_t label : labels) {
        all.has[label] = true;
        all.box = all.box | pieces.all[label].box;
    }
    if (std::ranges::count(figures, all.box, &Figure::box) == 0) figures.push_back(std::move(all));
    return figures;
}

}  // namespace ratrun
