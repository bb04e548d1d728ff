#include "game/attempt.hpp"

#include "maze/geometry.hpp"

namespace ratrun {

Attempt::Attempt(const Level& level) : level_(&level), states_{first_state(level)} {
    first_visits_[index_of(level.maze.grid, level.maze.start)] = 0;
}

bool Attempt::make(Move move) {
    const std::optional<State> next = next_state(*level_, state(), move);
    if (!next) return false;
    move_to_redo() == move ? undone_.pop_back() : undone_.clear();
    states_.push_back(*next);
    moves_.push_back(move);
    first_visits_.try_emplace(index_of(level_->maze.grid, next->hero), next->turn);
    return true;
}

bool Attempt::undo() {
    if (moves_.empty()) return false;
    if (first_visit(state().hero) == state().turn)
        first_visits_.erase(index_of(level_->maze.grid, state().hero));
    states_.pop_back();
    undone_.push_back(moves_.back());
    moves_.pop_back();
    return true;
}

std::optional<std::uint32_t> Attempt::first_visit(Point tile) const {
    const auto entry = first_visits_.find(index_of(level_->maze.grid, tile));
    if (entry == first_visits_.end()) return std::nullopt;
    return entry->second;
}

}  // namespace ratrun
