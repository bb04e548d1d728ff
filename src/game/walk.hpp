#pragma once

#include "game/rules.hpp"

namespace ratrun {

/// The walk from a position: the fewest moves to the cheese that is left, were there only walls and
/// sleeping cats. No win is shorter, so it serves as the prover's H.
class Walk {
public:
    static constexpr int endless = 1 << 20;

    explicit Walk(const Level& level);
    int operator()(const State& state) const;

private:
    [[nodiscard]] int from(Point tile, unsigned left) const;

    const Level& level_;
    std::vector<std::vector<int>> to_goal_;
    /// For each set of goals and each goal: from that one, round the set.
    std::vector<int> tours_;
};

}  // namespace ratrun
