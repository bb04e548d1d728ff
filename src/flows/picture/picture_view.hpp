#pragma once

#include <algorithm>
#include <optional>
#include <utility>

#include "draw/geometry.hpp"

namespace ratrun {

/// Which part of a picture a canvas shows.
class PictureView {
public:
    /// From the picture's pixels to a canvas of this size.
    Transform placing(const Rect& picture, Vec size) {
        const Transform whole = Transform::fitting(picture, Rect::at({}, size));
        if (const auto part = std::exchange(focus_, std::nullopt)) {
            const Rect shown = whole(*part);
            zoom_ = std::clamp(0.86 * std::min(size.x / shown.width, size.y / shown.height), 1.0,
                               most_zoom);
            shift_ = zoom_ > 1 ? size / 2 - shown.centre() * zoom_ : Vec{};
        }
        const Vec slack = size * (zoom_ - 1);
        shift_ = {std::clamp(shift_.x, -slack.x, 0.0), std::clamp(shift_.y, -slack.y, 0.0)};
        return placing_ = Transform::shift(shift_) * Transform::scale(zoom_) * whole;
    }

    [[nodiscard]] double scale() const { return placing_.right.x; }
    [[nodiscard]] Vec pixel_under(Vec at) const { return (at - placing_.origin) / scale(); }

    /// Closes in on a part of the picture, when it is next placed.
    void focus(const Rect& part) { focus_ = part; }

    void zoom(Vec at, double factor, Vec shift) {
        const double next = std::clamp(zoom_ * factor, 1.0, most_zoom);
        shift_ = at - (at - shift_) * (next / zoom_) + shift;
        zoom_ = next;
    }

private:
    static constexpr double most_zoom = 12;

    std::optional<Rect> focus_;
    double zoom_ = 1;
    Vec shift_;
    Transform placing_;
};

}  // namespace ratrun
