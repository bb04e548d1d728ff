#include "game/steering.hpp"

#include <algorithm>
#include <utility>

namespace ratrun {

Point Steering::paired_heading() const {
    const Point both = held_.back() + (held_.size() > 1 ? held_[held_.size() - 2] : Point{});
    return std::abs(both.x) == 1 && std::abs(both.y) == 1 ? both : held_.back();
}

std::optional<Point> Steering::press(Point heading, Time now, const IsOpen& is_open) {
    std::erase(held_, heading);
    const bool under_way = std::ranges::any_of(held_, is_open);
    held_.push_back(heading);
    if (pairs_arrows_) {
        awaits_partner_ = held_.size() == 1;
        due_ = now + (awaits_partner_ ? pace / 2 : 2 * pace);
        return awaits_partner_ ? std::nullopt : std::optional(paired_heading());
    }
    if (under_way && !is_open(heading)) {
        early_turn_ = heading;
        early_until_ = now + 3 * pace;
        return std::nullopt;
    }
    early_turn_.reset();
    due_ = now + pace;
    return last_ = heading;
}

std::optional<Point> Steering::release(Point heading) {
    if (std::erase(held_, heading) == 0) return std::nullopt;
    if (held_.empty()) early_turn_.reset();
    return std::exchange(awaits_partner_, false) ? std::optional(heading) : std::nullopt;
}

std::optional<Point> Steering::repeat(Time now, const IsOpen& is_open) {
    if (held_.empty() || now < due_) return std::nullopt;
    // Keep the beat when a little late, but never hurry to catch up.
    due_ = now - due_ < pace / 2 ? due_ + pace : now + pace;
    if (std::exchange(awaits_partner_, false)) {
        due_ += pace;
        return held_.back();
    }
    if (pairs_arrows_)
        return is_open(paired_heading()) ? std::optional(paired_heading()) : std::nullopt;
    if (early_turn_ && now <= early_until_ && is_open(*early_turn_))
        return last_ = std::exchange(early_turn_, std::nullopt);
    for (auto key = held_.rbegin(); key != held_.rend(); ++key) {
        // With opposite keys held, the older must not undo what the newer just did.
        const bool turns_back = last_ && *key + *last_ == Point{};
        if (is_open(*key) && (key == held_.rbegin() || !turns_back)) return last_ = *key;
    }
    return std::nullopt;
}

}  // namespace ratrun
