#pragma once

#include <cstdint>
#include <initializer_list>
#include <vector>

#include "draw/geometry.hpp"

namespace ratrun {

/// Lines and curves. Filling follows the non-zero rule.
struct Path {
    /// They take one, one, three and no points.
    enum class Verb : std::uint8_t { move, line, curve, close };

    std::vector<Verb> verbs;
    std::vector<Vec> points;

    static Path line(Vec from, Vec to);
    static Path polygon(std::initializer_list<Vec> corners);
    static Path box(const Rect& area, double radius = 0);
    static Path oval(Vec middle, double across, double down);
    static Path disc(Vec middle, double radius) { return oval(middle, radius, radius); }
    static Path star(Vec middle, double radius);
    /// A triangle of that size, pointing along the unit vector `way`.
    static Path arrow_head(Vec middle, Vec way, double size);

    void move_to(Vec p);
    void line_to(Vec p);
    void curve_to(Vec first, Vec second, Vec end);
    /// Round a corner to `end`: a parabola or, with `bulge` 0.5523, a quarter circle.
    void bend_to(Vec corner, Vec end, double bulge = 2.0 / 3);
    void close();
    void add(const Path& other);
    [[nodiscard]] Path moved(Vec by) const;

    /// Calls `visit(verb, its first point)` for each.
    void for_each(const auto& visit) const {
        const Vec* next = points.data();
        for (const Verb verb : verbs) {
            visit(verb, next);
            next += verb == Verb::curve ? 3 : verb == Verb::close ? 0 : 1;
        }
    }
};

}  // namespace ratrun
