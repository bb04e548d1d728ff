#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <vector>

#include "game/score.hpp"
#include "ratrun/maze.hpp"

namespace ratrun {

/// Turns presses and releases of the arrows into headings to step in, whatever the system's key
/// repeat.
///
/// A press moves at once. A held key moves again at each `pace`. A press towards a wall while
/// another key keeps the hero going is taken at the first opening, if that comes soon.
///
/// Where ways slant, two arrows held together are one heading, so a press waits a moment for its
/// partner.
class Steering {
public:
    using IsOpen = std::function<bool(Point heading)>;

    /// Longer than a tap, so that a tap is one move.
    static constexpr std::chrono::milliseconds pace{140};

    explicit Steering(bool pairs_arrows = false) : pairs_arrows_(pairs_arrows) {}

    // These give the heading to step in now, which may be a bump into a wall.
    std::optional<Point> press(Point heading, Time now, const IsOpen& is_open);
    std::optional<Point> release(Point heading);
    void release_all() { *this = Steering(pairs_arrows_); }

    /// When `repeat` should next be called; nothing while no key is held.
    [[nodiscard]] std::optional<Time> next_repeat() const {
        return held_.empty() ? std::nullopt : std::optional(due_);
    }
    std::optional<Point> repeat(Time now, const IsOpen& is_open);

private:
    [[nodiscard]] Point paired_heading() const;

    bool pairs_arrows_;
    bool awaits_partner_ = false;
    std::vector<Point> held_;  // the newest last
    std::optional<Point> early_turn_;
    Time early_until_;
    Time due_;
    std::optional<Point> last_;
};

}  // namespace ratrun
