#pragma once

#include <deque>
#include <memory>

#include "game/rules.hpp"
#include "maze/background.hpp"

namespace ratrun {

enum class Advice : std::uint8_t { off, thinking, ready, lost };

/// Keeps the best moves for the position in play, and searches for them off the calling thread.
class Adviser {
public:
    void consider(const std::shared_ptr<const Level>& level, const State& state);
    /// The hero made `move` and is now at `state`; the plan is kept if the move was its first.
    void follow(Move move, const std::shared_ptr<const Level>& level, const State& state);
    void dismiss();

    /// Takes a finished search's result. Returns whether the advice changed.
    bool poll();

    [[nodiscard]] Advice advice() const { return advice_; }
    [[nodiscard]] const std::deque<Move>& plan() const { return plan_; }

private:
    Advice advice_ = Advice::off;
    std::deque<Move> plan_;
    Background<std::optional<std::vector<Move>>> search_;
};

}  // namespace ratrun
