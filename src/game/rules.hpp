#pragma once

#include <array>
#include <optional>

#include "game/level.hpp"

/// The game as a pure function. Undo, saves, hints, the prover and both front ends come from it.
namespace ratrun {

/// The first four are in the order of `directions`.
enum class Move : std::uint8_t { right, down, left, up, wait };

inline constexpr std::array all_moves{Move::right, Move::down, Move::left, Move::up, Move::wait};

enum class Status : std::uint8_t { playing, caught, won };

struct State {
    Point hero;
    std::array<Point, most_hunters> hunters{};
    std::uint32_t turn = 0;
    std::uint8_t eaten = 0;  ///< A bit for each goal, in a level where all are gathered.
    Status status = Status::playing;
    bool faces_left = false;

    friend bool operator==(const State&, const State&) = default;
};

Point destination(Point from, Move move);

State first_state(const Level& level);

/// The state after a move; nothing if a wall or a sleeping cat is in the way, or the game is over.
std::optional<State> next_state(const Level& level, const State& state, Move move);

/// A moving cat, and where it goes next. All move at once, so that never depends on the hero's
/// move.
struct CatStep {
    Point at;
    Point next;
    bool hunts = false;
};

/// Patrols first, then hunters.
std::vector<CatStep> cat_steps(const Level& level, const State& state);

/// Whether goal number `goal` is still there to be taken.
bool goal_remains(const Level& level, const State& state, std::size_t goal);

}  // namespace ratrun
