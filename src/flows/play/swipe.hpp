#pragma once

#include <optional>

#include "draw/geometry.hpp"
#include "game/headings.hpp"

namespace ratrun {

/// Tells a swipe from a tap. A finger that stays down steers like a held key, and turns when it is
/// dragged another way.
class Swipe {
public:
    void begin(Vec at) {
        anchor_ = at;
        way_.reset();
    }
    void end() { *this = {}; }

    /// The heading, whenever it is a new one.
    std::optional<Point> drag(Vec at, bool may_slant) {
        if (!anchor_) return std::nullopt;
        const Vec moved = at - *anchor_;
        // A turn takes more, because a thumb swipes in an arc.
        if (moved.length() < (way_ ? 36 : 18)) return std::nullopt;
        anchor_ = at;
        const Point way = heading_of({moved.x, moved.y}, may_slant);
        return std::exchange(way_, way) != way ? way_ : std::nullopt;
    }

    [[nodiscard]] bool is_tap() const { return anchor_ && !way_; }

private:
    std::optional<Vec> anchor_;
    std::optional<Point> way_;
};

}  // namespace ratrun
