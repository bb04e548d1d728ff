#pragma once

#include <utility>

#include "game/rules.hpp"

namespace ratrun {

/// Numbers the positions that a search has met. States are one position if all that can follow is
/// the same: the turn counts only by where the patrols are, and one box is as good as another.
class Positions {
public:
    explicit Positions(const Level& level) : boxes_(level.boxes.size()), phases_(level.phases()) {}

    /// Its number, and whether it is new.
    std::pair<std::uint32_t, bool> add(State state);

    State& operator[](std::uint32_t number) { return states_[number]; }
    [[nodiscard]] std::size_t size() const { return states_.size(); }

private:
    [[nodiscard]] std::uint32_t& slot_for(const State& state);

    std::size_t boxes_;
    std::uint32_t phases_;
    std::vector<State> states_;
    std::vector<std::uint32_t> slots_;  // a hash table of numbers plus one
};

}  // namespace ratrun
