#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

#include "ratrun/maze.hpp"

namespace ratrun {

/// A place in a picture. Pixel i reaches from i to i + 1.
struct Spot {
    double x = 0;
    double y = 0;

    static Spot middle_of(Point pixel) { return {pixel.x + 0.5, pixel.y + 0.5}; }
    [[nodiscard]] Point pixel() const {
        return {static_cast<int>(std::floor(x)), static_cast<int>(std::floor(y))};
    }
    [[nodiscard]] double length() const { return std::sqrt(x * x + y * y); }

    friend Spot operator+(Spot a, Spot b) { return {a.x + b.x, a.y + b.y}; }
    friend Spot operator-(Spot a, Spot b) { return {a.x - b.x, a.y - b.y}; }
    friend Spot operator*(Spot a, double factor) { return {a.x * factor, a.y * factor}; }
};

/// A rectangle of pixels or tiles; `right` and `bottom` are just outside it.
struct Box {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    static Box of(Point p) { return {p.x, p.y, p.x + 1, p.y + 1}; }

    [[nodiscard]] int width() const { return right - left; }
    [[nodiscard]] int height() const { return bottom - top; }
    [[nodiscard]] int span() const { return std::max(width(), height()); }
    [[nodiscard]] double area() const { return 1.0 * width() * height(); }
    [[nodiscard]] bool is_empty() const { return width() <= 0 || height() <= 0; }
    [[nodiscard]] Point corner() const { return {left, top}; }
    [[nodiscard]] Spot middle() const { return {(left + right) / 2.0, (top + bottom) / 2.0}; }
    [[nodiscard]] bool contains(Point p) const {
        return p.x >= left && p.x < right && p.y >= top && p.y < bottom;
    }
    [[nodiscard]] Box grown(int by) const { return {left - by, top - by, right + by, bottom + by}; }

    void for_each(const auto& visit) const {
        for (int y = top; y < bottom; ++y) {
            for (int x = left; x < right; ++x) visit(Point{x, y});
        }
    }

    friend bool operator==(const Box&, const Box&) = default;
    friend Box operator|(const Box& a, const Box& b) {
        if (a.is_empty() || b.is_empty()) return a.is_empty() ? b : a;
        return {std::min(a.left, b.left), std::min(a.top, b.top), std::max(a.right, b.right),
                std::max(a.bottom, b.bottom)};
    }
    friend Box operator&(const Box& a, const Box& b) {
        return {std::max(a.left, b.left), std::max(a.top, b.top), std::min(a.right, b.right),
                std::min(a.bottom, b.bottom)};
    }
};

/// A value for each place of a box.
template <class Value>
struct Plane {
    Box box;
    std::vector<Value> values;

    Plane() = default;
    explicit Plane(const Box& of, const Value& each = {})
        : box(of), values(of.is_empty() ? 0 : std::size_t{1} * of.width() * of.height(), each) {}

    [[nodiscard]] std::size_t index(Point p) const {
        return static_cast<std::size_t>(p.y - box.top) * box.width() + (p.x - box.left);
    }
    Value& operator[](Point p) { return values[index(p)]; }
    const Value& operator[](Point p) const { return values[index(p)]; }
    /// Zero outside.
    [[nodiscard]] Value at(Point p) const { return box.contains(p) ? values[index(p)] : Value{}; }
};

using Levels = Plane<std::uint8_t>;

/// 1 where `holds` does, and else 0.
Levels mask_of(const Box& box, const auto& holds) {
    Levels mask(box);
    std::uint8_t* next = mask.values.data();
    box.for_each([&](Point p) { *next++ = holds(p) ? 1 : 0; });
    return mask;
}

/// The value that this share of them lie below; zero if there are none.
template <class Value>
Value quantile(std::vector<Value> values, double share) {
    if (values.empty()) return {};
    const auto wanted =
        values.begin() + static_cast<int>(share * static_cast<double>(values.size() - 1));
    std::nth_element(values.begin(), wanted, values.end());
    return *wanted;
}

}  // namespace ratrun
