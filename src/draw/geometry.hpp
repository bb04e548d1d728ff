#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

namespace ratrun {

/// A place, an offset or a size.
struct Vec {
    double x = 0;
    double y = 0;

    [[nodiscard]] double length() const { return std::hypot(x, y); }
    [[nodiscard]] Vec rounded() const { return {std::floor(x + 0.5), std::floor(y + 0.5)}; }
    /// As a size: scaled to just fit into `room`.
    [[nodiscard]] Vec fitted(Vec room) const { return *this * std::min(room.x / x, room.y / y); }

    friend constexpr bool operator==(Vec, Vec) = default;
    friend constexpr Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec operator-(Vec a) { return {-a.x, -a.y}; }
    friend constexpr Vec operator*(Vec a, double factor) { return {a.x * factor, a.y * factor}; }
    friend constexpr Vec operator/(Vec a, double divisor) { return {a.x / divisor, a.y / divisor}; }
};

struct Rect {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;

    static Rect at(Vec corner, Vec size) { return {corner.x, corner.y, size.x, size.y}; }
    static Rect around(Vec middle, Vec size) { return at(middle - size / 2, size); }
    static Rect between(Vec a, Vec b) {
        return {std::min(a.x, b.x), std::min(a.y, b.y), std::abs(a.x - b.x), std::abs(a.y - b.y)};
    }

    [[nodiscard]] double right() const { return x + width; }
    [[nodiscard]] double bottom() const { return y + height; }
    [[nodiscard]] Vec corner() const { return {x, y}; }
    [[nodiscard]] Vec far_corner() const { return {right(), bottom()}; }
    [[nodiscard]] Vec size() const { return {width, height}; }
    [[nodiscard]] Vec centre() const { return corner() + size() / 2; }
    [[nodiscard]] bool contains(Vec p) const {
        return p.x >= x && p.y >= y && p.x <= right() && p.y <= bottom();
    }
    /// With each side moved right or down by so much.
    [[nodiscard]] Rect adjusted(double left, double top, double to_right, double down) const {
        return {x + left, y + top, width + to_right - left, height + down - top};
    }
    [[nodiscard]] Rect grown(double by) const { return adjusted(-by, -by, by, by); }
    [[nodiscard]] Rect moved(Vec by) const { return at(corner() + by, size()); }
    [[nodiscard]] Rect rounded() const {
        return between(corner().rounded(), far_corner().rounded());
    }

    friend Rect operator|(const Rect& a, const Rect& b) {
        return between({std::min(a.x, b.x), std::min(a.y, b.y)},
                       {std::max(a.right(), b.right()), std::max(a.bottom(), b.bottom())});
    }
    /// They must overlap.
    friend Rect operator&(const Rect& a, const Rect& b) {
        return between({std::max(a.x, b.x), std::max(a.y, b.y)},
                       {std::min(a.right(), b.right()), std::min(a.bottom(), b.bottom())});
    }
};

/// Where the unit steps right and down, and the origin, end up.
struct Transform {
    Vec right{1, 0};
    Vec down{0, 1};
    Vec origin{};

    static Transform shift(Vec by) { return {.origin = by}; }
    static Transform scale(double x, double y) { return {{x, 0}, {0, y}}; }
    static Transform scale(double factor) { return scale(factor, factor); }
    /// Puts `whole` in the middle of `frame`, as large as fits.
    static Transform fitting(const Rect& whole, const Rect& frame) {
        const double factor = std::min(frame.width / whole.width, frame.height / whole.height);
        return {{factor, 0}, {0, factor}, frame.centre() - whole.centre() * factor};
    }
    /// Clockwise.
    static Transform turn(double degrees) {
        const double angle = degrees * std::numbers::pi / 180;
        return {{std::cos(angle), std::sin(angle)}, {-std::sin(angle), std::cos(angle)}};
    }

    [[nodiscard]] bool is_upright() const { return right.y == 0 && down.x == 0; }
    Vec operator()(Vec p) const { return origin + right * p.x + down * p.y; }
    /// For an upright one.
    Rect operator()(const Rect& r) const {
        return Rect::between((*this)(r.corner()), (*this)(r.far_corner()));
    }

    /// `inner` is applied first.
    friend Transform operator*(const Transform& outer, const Transform& inner) {
        const Transform linear{outer.right, outer.down};
        return {linear(inner.right), linear(inner.down), outer(inner.origin)};
    }
    friend bool operator==(const Transform&, const Transform&) = default;
};

}  // namespace ratrun
