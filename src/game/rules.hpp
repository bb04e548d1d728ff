#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "game/level.hpp"

/// The game as a pure function. Undo, saves, hints, the prover and every front end come from it.
namespace ratrun {

/// The first four are in the order of `directions`. Cells of another grid are left by their sides,
/// which count on from `first_side`.
enum class Move : std::uint8_t { right, down, left, up, wait, first_side };
inline constexpr std::array all_moves{Move::right, Move::down, Move::left, Move::up, Move::wait};

enum class Status : std::uint8_t { playing, caught, won };

/// A Point within `puzzle_side`.
struct SmallPoint {
    std::uint8_t x = 0;
    std::uint8_t y = 0;

    SmallPoint() = default;
    SmallPoint(Point p) : x(p.x), y(p.y) {}
    operator Point() const { return {x, y}; }
    friend bool operator==(SmallPoint, SmallPoint) = default;
};

struct State {
    Point hero;
    /// Hunters, fast cats, pouncers and copycats, in that order.
    std::array<SmallPoint, most_chasers> chasers{};
    std::array<SmallPoint, most_boxes> boxes{};
    std::uint32_t turn = 0;
    std::uint16_t eaten = 0;  ///< A bit for each goal, in a level where all are gathered.
    Status status = Status::playing;
    bool faces_left = false;

    friend bool operator==(const State&, const State&) = default;
};

/// It is no floor of the maze if a wall is in the way.
Point destination(const AnyMaze& maze, Point from, Move move);
/// `to` is at the other end of one of the ways from `from`.
Move move_between(const AnyMaze& maze, Point from, Point to);
State first_state(const Level& level);

/// The state after a move; nothing if something is in the way, or the game is over.
std::optional<State> next_state(const Level& level, const State& state, Move move);

/// But for the patrol, these are the numbers of their rows in `pieces`.
enum class CatKind : std::uint8_t { patrol, hunter, fast, pouncer, copycat };

/// A moving cat, and where it goes in a turn.
struct CatStep {
    CatKind kind;
    Point at;
    Point next;

    [[nodiscard]] const Piece& piece() const {
        return kind == CatKind::patrol ? patrol_piece : pieces.at(static_cast<int>(kind));
    }
    /// Whether that depends on the hero's move, a pushed box aside.
    [[nodiscard]] bool reacts() const { return kind == CatKind::fast || kind == CatKind::copycat; }
};

/// Patrols first, then chasers. If the move is not allowed, they are as for a wait.
std::vector<CatStep> cat_steps(const Level& level, const State& state, Move move = Move::wait);

/// For the coming turn.
bool is_gate_open(const Level& level, const State& state, Point gate);
/// Whether a cat could enter the tile in the coming turn, unless a box is pushed.
bool is_free_for_cats(const Level& level, const State& state, Point tile);

/// Whether goal number `goal` is still there to be taken.
bool goal_remains(const Level& level, const State& state, std::size_t goal);

}  // namespace ratrun
