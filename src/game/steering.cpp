#include "game/steering.hpp"

#include <algorithm>
#include <utility>

#include "maze/geometry.hpp"

namespace ratrun {

std::optional<Move> Steering::press(Move move, Time now, const IsOpen& is_open) {
    release(move);
    const bool under_way = std::ranges::any_of(held_, is_open);
    held_.push_back(move);
    if (under_way && !is_open(move)) {
        early_turn_ = move;
        early_until_ = now + 3 * pace;
        return std::nullopt;
    }
    early_turn_.reset();
    due_ = now + pace;
    return last_ = move;
}

void Steering::release(Move move) {
    std::erase(held_, move);
    if (held_.empty()) early_turn_.reset();
}

void Steering::release_all() {
    held_.clear();
    early_turn_.reset();
}

std::optional<Time> Steering::next_repeat() const {
    if (held_.empty()) return std::nullopt;
    return due_;
}

std::optional<Move> Steering::repeat(Time now, const IsOpen& is_open) {
    if (held_.empty() || now < due_) return std::nullopt;
    // Keep the beat when a little late, but never hurry to catch up.
    due_ = now - due_ < pace / 2 ? due_ + pace : now + pace;
    if (early_turn_ && now <= early_until_ && is_open(*early_turn_))
        return last_ = std::exchange(early_turn_, std::nullopt);
    for (auto key = held_.rbegin(); key != held_.rend(); ++key) {
        // With opposite keys held, the older must not undo what the newer just did.
        const bool turns_back =
            last_ && static_cast<int>(*key) == opposite(static_cast<int>(*last_));
        if (is_open(*key) && (key == held_.rbegin() || !turns_back)) return last_ = *key;
    }
    return std::nullopt;
}

}  // namespace ratrun
