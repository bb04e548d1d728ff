#pragma once

#include <chrono>
#include <functional>

#include "game/rules.hpp"
#include "game/score.hpp"

namespace ratrun {

/// Turns presses and releases of the direction keys into moves, whatever the system's key repeat.
///
/// A press moves at once. A held key moves again at each `pace`. A press towards a wall while
/// another key keeps the hero going is taken at the first opening, if that comes soon.
class Steering {
public:
    using IsOpen = std::function<bool(Move)>;

    /// Longer than a tap, so that a tap is one move.
    static constexpr std::chrono::milliseconds pace{140};

    /// The move to make now, which may be a bump into a wall.
    std::optional<Move> press(Move move, Time now, const IsOpen& is_open);
    void release(Move move);
    void release_all();

    /// When `repeat` should next be called; nothing while no key is held.
    [[nodiscard]] std::optional<Time> next_repeat() const;
    std::optional<Move> repeat(Time now, const IsOpen& is_open);

private:
    std::vector<Move> held_;  // the newest last
    std::optional<Move> early_turn_;
    Time early_until_;
    Time due_;
    std::optional<Move> last_;
};

}  // namespace ratrun
