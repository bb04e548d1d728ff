#include "flows/picture/corrector.hpp"

#include "draw/tiles.hpp"
#include "maze/geometry.hpp"
#include "views/picture_overlay.hpp"
#include "views/plain.hpp"

namespace ratrun {
namespace {

// On the screen.
constexpr double pin_size = 26;
constexpr double longest_tap = 10;

}  // namespace

Rect Corrector::shown_area() const {
    const std::optional<Box>& crop = edits_.crop;
    return crop ? Rect::between(vec(crop->corner()), vec({crop->right, crop->bottom})) : whole;
}

Vec Corrector::within(Vec place) const {
    const Rect area = shown_area();
    return {std::clamp(place.x, area.x, area.right() - 1),
            std::clamp(place.y, area.y, area.bottom() - 1)};
}

void Corrector::choose(Tool chosen) {
    tool_ = chosen;
    if (chosen == Tool::crop) view = {};
    if (std::exchange(drag_, std::nullopt)) edits_ = before_drag_;
}

void Corrector::point(const Pointer& pointer) {
    using Phase = Pointer::Phase;
    const Vec place = within(view.pixel_under(pointer.at));
    if (pointer.phase == Phase::zoom) view.zoom(pointer.at, pointer.factor, pointer.shift);
    if (pointer.phase == Phase::press) {
        pen_.reset();
        if (drag_) edits_ = before_drag_;
        begin_drag(place);
    }
    if (!drag_ || pen_) return;
    if (pointer.phase == Phase::move) drag_to(place);
    // With no pin under it, a swipe moves the picture.
    if (pointer.phase == Phase::move && tool_ == Tool::ends && !drag_->pin && drag_->has_moved)
        view.zoom({}, 1, (place - drag_->first) * view.scale());
    if (pointer.phase == Phase::release) end_drag();
    if (pointer.phase != Phase::leave && pointer.phase != Phase::zoom) return;
    drag_.reset();
    edits_ = before_drag_;
}

bool Corrector::press(const Key& key) {
    Vec pen = within(pen_.value_or(shown_area().centre()));
    if (const std::optional<int> way = keys::direction_of(key.meaning())) {
        pen = within(pen + vec(directions.at(*way)) * ((key.shift ? 40 : 6) / view.scale()));
        if (drag_) drag_to(pen);
    } else if (key.symbol == ' ') {
        const bool is_down = drag_.has_value();
        if (!is_down) begin_drag(pen);
        if (is_down || (tool_ == Tool::ends && !drag_->pin)) end_drag();
    } else {
        return false;
    }
    pen_ = pen;
    return true;
}

void Corrector::begin_drag(Vec place) {
    if (tool_ != Tool::ends && !edits_.goal) edits_.start.reset();  // a stray tap
    before_drag_ = edits_;
    drag_ = {place, place};
    if (tool_ == Tool::ends && pins) {
        const auto distance = [&](int pin) {
            return (centre(pins->at(pin)) - place).length() * view.scale();
        };
        const int nearer = distance(0) <= distance(1) ? 0 : 1;
        if (distance(nearer) < pin_size) drag_->pin = nearer;
    }
    drag_to(place);
}

void Corrector::drag_to(Vec place) {
    const Vec last = std::exchange(drag_->last, place);
    drag_->has_moved |=
        (place - drag_->first).length() * view.scale() > (drag_->pin ? 2 : longest_tap);
    const bool adds = tool_ == Tool::add_wall;
    if (tool_ >= Tool::add_wall)
        edits_.retouches.push_back(
            {{last.x, last.y}, {place.x, place.y}, (adds ? 1.5 : 5) / view.scale(), adds});
}

void Corrector::end_drag() {
    const Drag drag = *std::exchange(drag_, std::nullopt);
    if (tool_ == Tool::crop) {
        const Box crop = Box::of(tile_under(drag.first)) | Box::of(tile_under(drag.last));
        if (std::min(crop.width(), crop.height()) * view.scale() < 20) return;
        edits_.crop = crop;
        if (!edits_.goal || !crop.contains(*edits_.start) || !crop.contains(*edits_.goal))
            edits_.start = edits_.goal = std::nullopt;
        view = {};
        tool_ = Tool::ends;
    } else if (tool_ == Tool::ends && drag.has_moved) {
        if (!drag.pin) return;
        pins->at(*drag.pin) = tile_under(drag.last);
        edits_.start = pins->at(0);
        edits_.goal = pins->at(1);
    } else if (tool_ == Tool::ends) {
        if (edits_.goal) edits_.start = edits_.goal = std::nullopt;
        (edits_.start ? edits_.goal : edits_.start) = tile_under(drag.last);
    }
    corrected_(before_drag_);
}

void Corrector::draw(Canvas& canvas) const {
    const double pixel = 1 / view.scale();
    if (pins) {
        std::array places{centre(pins->at(0)), centre(pins->at(1))};
        if (drag_ && drag_->pin && drag_->has_moved) places.at(*drag_->pin) = drag_->last;
        draw_ends_over(canvas, places[0], places[1], pin_size * pixel);
    } else if (edits_.start) {
        canvas.fill(Path::disc(centre(*edits_.start), 0.38 * pin_size * pixel), {start_colour});
    }
    if (drag_ && tool_ == Tool::crop)
        canvas.stroke(Path::box(Rect::between(drag_->first, drag_->last)),
                      {PlainLook{}.route, 3 * pixel});
    for (std::size_t i = before_drag_.retouches.size(); drag_ && i < edits_.retouches.size(); ++i) {
        const auto& [from, to, radius, is_wall] = edits_.retouches[i];
        canvas.stroke(Path::line({from.x, from.y}, {to.x + 0.01, to.y}),
                      {is_wall ? rgb(0xFF7A00) : white, 2 * radius});
    }
    if (pen_) canvas.stroke(Path::disc(*pen_, 7 * pixel), {{goal_colour}, 2 * pixel});
}

}  // namespace ratrun
