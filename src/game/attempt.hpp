#pragma once

#include <unordered_map>

#include "game/rules.hpp"

namespace ratrun {

/// The moves made in one level and the states they led to. The level must outlive it.
class Attempt {
public:
    explicit Attempt(const Level& level);

    /// Returns false, and changes nothing, if the rules do not allow the move.
    bool make(Move move);
    /// Returns false at the start.
    bool undo();
    /// The move that was last undone, until a different one is made.
    [[nodiscard]] std::optional<Move> move_to_redo() const {
        return undone_.empty() ? std::nullopt : std::optional(undone_.back());
    }

    [[nodiscard]] const State& state() const { return states_.back(); }
    [[nodiscard]] const std::vector<State>& states() const { return states_; }
    [[nodiscard]] const std::vector<Move>& moves() const { return moves_; }
    /// The turn in which the hero first stood on the tile.
    [[nodiscard]] std::optional<std::uint32_t> first_visit(Point tile) const;

private:
    const Level* level_;
    std::vector<State> states_;
    std::vector<Move> moves_;
    std::vector<Move> undone_;
    std::unordered_map<std::size_t, std::uint32_t> first_visits_;
};

}  // namespace ratrun
