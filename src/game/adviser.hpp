#pragma once

#include <deque>

#include "game/rules.hpp"

namespace ratrun {

enum class Advice : std::uint8_t { off, thinking, ready, lost };

/// Keeps the best moves for the position in play. While it is thinking, it waits to be told them.
class Adviser {
public:
    void consider() {
        plan_.clear();
        advice_ = Advice::thinking;
    }
    /// The plan is kept if the hero's move was its first.
    void follow(Move move) {
        if (!plan_.empty() && plan_.front() == move) {
            plan_.pop_front();
        } else if (advice_ != Advice::off && advice_ != Advice::lost) {
            consider();
        }
    }
    void dismiss() {
        plan_.clear();
        advice_ = Advice::off;
    }
    void learn(const std::optional<std::vector<Move>>& best) {
        advice_ = best ? Advice::ready : Advice::lost;
        if (best) plan_.assign(best->begin(), best->end());
    }

    [[nodiscard]] Advice advice() const { return advice_; }
    [[nodiscard]] const std::deque<Move>& plan() const { return plan_; }

private:
    Advice advice_ = Advice::off;
    std::deque<Move> plan_;
};

}  // namespace ratrun
