#include "draw/path.hpp"

namespace ratrun {
namespace {

Path rounded_box(const Rect& area, Vec radii) {
    constexpr double circle = 0.5523;
    const Rect inner = area.adjusted(radii.x, radii.y, -radii.x, -radii.y);
    Path path;
    const auto corner = [&](Vec from, Vec round, Vec to) {
        if (from != path.points.back()) path.line_to(from);
        path.bend_to(round, to, circle);
    };
    path.move_to({area.x, inner.y});
    corner({area.x, inner.y}, area.corner(), {inner.x, area.y});
    corner({inner.right(), area.y}, {area.right(), area.y}, {area.right(), inner.y});
    corner({area.right(), inner.bottom()}, area.far_corner(), {inner.right(), area.bottom()});
    corner({inner.x, area.bottom()}, {area.x, area.bottom()}, {area.x, inner.bottom()});
    path.close();
    return path;
}

}  // namespace

Path Path::line(Vec from, Vec to) {
    return {{Verb::move, Verb::line}, {from, to}};
}

Path Path::polygon(std::initializer_list<Vec> corners) {
    Path path;
    for (const Vec corner : corners)
        path.points.empty() ? path.move_to(corner) : path.line_to(corner);
    path.close();
    return path;
}

Path Path::box(const Rect& area, double radius) {
    if (radius == 0)
        return polygon(
            {area.corner(), {area.right(), area.y}, area.far_corner(), {area.x, area.bottom()}});
    return rounded_box(area, {std::min(radius, area.width / 2), std::min(radius, area.height / 2)});
}

Path Path::oval(Vec middle, double across, double down) {
    return rounded_box(Rect::around(middle, {2 * across, 2 * down}), {across, down});
}

Path Path::star(Vec middle, double radius) {
    Path path;
    for (int i = 0; i < 10; ++i) {
        const Vec tip = middle + Transform::turn(36 * i)(Vec{0, -radius * (i % 2 == 0 ? 1 : 0.52)});
        i == 0 ? path.move_to(tip) : path.line_to(tip);
    }
    path.close();
    return path;
}

Path Path::arrow_head(Vec middle, Vec way, double size) {
    const Vec along = way * size / 2;
    const Vec across = Vec{-along.y, along.x} * 1.15;
    return polygon({middle + along, middle - along + across, middle - along - across});
}

void Path::move_to(Vec p) {
    verbs.push_back(Verb::move);
    points.push_back(p);
}

void Path::line_to(Vec p) {
    verbs.push_back(Verb::line);
    points.push_back(p);
}

void Path::curve_to(Vec first, Vec second, Vec end) {
    verbs.push_back(Verb::curve);
    points.insert(points.end(), {first, second, end});
}

void Path::bend_to(Vec corner, Vec end, double bulge) {
    const Vec from = points.back();
    curve_to(from + (corner - from) * bulge, end + (corner - end) * bulge, end);
}

void Path::close() {
    verbs.push_back(Verb::close);
}

void Path::add(const Path& other) {
    verbs.insert(verbs.end(), other.verbs.begin(), other.verbs.end());
    points.insert(points.end(), other.points.begin(), other.points.end());
}

Path Path::moved(Vec by) const {
    Path path = *this;
    for (Vec& point : path.points) point = point + by;
    return path;
}

}  // namespace ratrun
