#pragma once

#include <optional>

#include "draw/geometry.hpp"
#include "game/rules.hpp"

namespace ratrun {

/// Tells a swipe from a tap. A finger that stays down steers like a held key, and turns when it is
/// dragged another way.
class Swipe {
public:
    void begin(Vec at) { *this = {at}; }
    void end() { *this = {}; }

    /// The direction, whenever it is a new one.
    std::optional<Move> drag(Vec at) {
        if (!anchor_) return std::nullopt;
        const Vec moved = at - *anchor_;
        // A turn takes more, because a thumb swipes in an arc.
        if (moved.length() < (way_ ? 36 : 18)) return std::nullopt;
        anchor_ = at;
        const Move way = std::abs(moved.x) > std::abs(moved.y)
                             ? (moved.x > 0 ? Move::right : Move::left)
                             : (moved.y > 0 ? Move::down : Move::up);
        return std::exchange(way_, way) != way ? way_ : std::nullopt;
    }

    [[nodiscard]] bool is_tap() const { return anchor_ && !way_; }

    Swipe() = default;

private:
    Swipe(Vec at) : anchor_(at) {}

    std::optional<Vec> anchor_;
    std::optional<Move> way_;
};

}  // namespace ratrun
