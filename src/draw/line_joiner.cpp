#include "draw/line_joiner.hpp"

#include <algorithm>

#include "draw/tiles.hpp"
#include "maze/geometry.hpp"

namespace ratrun {

void LineJoiner::add(const CellEdge& edge) {
    // The nudge keeps a corner whose two edges disagree in the last bit from rounding two ways.
    const auto placed = [&](Vec at) { return tile_under(at * fineness_ + Vec{0.5001, 0.5001}); };
    const auto number = static_cast<std::uint32_t>(is_drawn_.size());
    if (placed(edge.from) == placed(edge.to)) return;
    links_.push_back({placed(edge.from), placed(edge.to), edge.radius, number});
    links_.push_back({placed(edge.to), placed(edge.from), edge.radius, number});
    is_drawn_.push_back(false);
}

bool LineJoiner::continues(const Link& run, const Link& next) const {
    if (run.radius != next.radius) return false;
    // One curve is true to a circle for about a sixth of it.
    if (run.radius > 0) return vec(next.to - run.from).length() < 1.05 * run.radius * fineness_;
    const Vec a = vec(run.to - run.from);
    const Vec b = vec(next.to - next.from);
    return a.x * b.x + a.y * b.y > 0.995 * a.length() * b.length();
}

std::span<const LineJoiner::Link> LineJoiner::links_at(Point place) const {
    return std::ranges::equal_range(links_, place, in_reading_order, &Link::from);
}

void LineJoiner::follow(Point from, Path& path) {
    std::optional<Link> run;
    const auto end_run = [&] {
        if (run->radius == 0) return path.line_to(vec(run->to));
        arc_to(path, hub_ * fineness_, vec(run->to));
        for (Vec& point : std::span(path.points).last(3)) point = point.rounded();
    };
    path.move_to(vec(from));
    while (true) {
        const Link* chosen = nullptr;
        for (const Link& link : links_at(run ? run->to : from)) {
            if (!is_drawn_[link.edge] && (chosen == nullptr || (run && continues(*run, link))))
                chosen = &link;
        }
        if (chosen == nullptr) return end_run();
        is_drawn_[chosen->edge] = true;
        if (run && continues(*run, *chosen)) {
            run->to = chosen->to;
        } else {
            if (run) end_run();
            if (run && rounding_ > 0 && run->radius + chosen->radius == 0 &&
                links_at(run->to).size() == 2) {
                const auto towards = [&](Point other) {
                    const Vec way = vec(other - run->to);
                    return vec(run->to) + way * std::min(0.5, rounding_ * fineness_ / way.length());
                };
                path.points.back() = towards(run->from);
                path.bend_to(vec(run->to), towards(chosen->to));
            }
            run = *chosen;
        }
    }
}

void LineJoiner::stroke(Canvas& canvas, std::initializer_list<Pen> pens) {
    std::ranges::stable_sort(links_, in_reading_order, &Link::from);
    // On pixels, many short paths are far quicker than one long one.
    const std::size_t most_verbs = canvas.pixel_size() > 0 ? 40 : SIZE_MAX;
    std::vector<Path> paths(1);
    // A line that began at a corner would leave it sharp, so those come last.
    for (const bool is_last_pass : {rounding_ == 0, true}) {
        for (const Link& link : links_) {
            while (!is_drawn_[link.edge] && (is_last_pass || links_at(link.from).size() != 2))
                follow(link.from, paths.back());
            if (paths.back().verbs.size() > most_verbs) paths.emplace_back();
        }
    }
    const CanvasScope scope(canvas, Transform::scale(1.0 / fineness_));
    for (Pen pen : pens) {
        pen.width *= fineness_;
        for (const Path& path : paths) canvas.stroke(path, pen);
    }
}

}  // namespace ratrun
