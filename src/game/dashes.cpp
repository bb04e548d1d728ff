#include "game/dashes.hpp"

#include <algorithm>

#include "game/prover.hpp"
#include "maze/geometry.hpp"
#include "ratrun/solve.hpp"

namespace ratrun {
namespace {

bool survives(const std::optional<State>& state) {
    return state && state->status != Status::caught;
}

/// Makes the move if that leaves the hero free and with a way on.
bool step_safely(const Level& level, State& state, Move move) {
    const std::optional<State> next = next_state(level, state, move);
    if (!survives(next)) return false;
    const auto escapes = [&](Move reply) { return survives(next_state(level, *next, reply)); };
    if (next->status != Status::won && std::ranges::none_of(all_moves, escapes)) return false;
    state = *next;
    return true;
}

}  // namespace

std::vector<Move> run_to_fork(const Level& level, State state, Move first) {
    const State start = state;
    std::vector<Move> moves;
    for (Move move = first; step_safely(level, state, move);) {
        moves.push_back(move);
        // A corridor may be a ring, which leads back to the start.
        if (exits(level.maze.grid, state.hero) != 2 || state.eaten != start.eaten ||
            state.hero == start.hero)
            break;
        const int back = opposite(static_cast<int>(move));
        for (int direction = 0; direction < 4; ++direction) {
            if (direction != back && level.maze.grid.is_floor(state.hero + directions[direction]))
                move = static_cast<Move>(direction);
        }
    }
    return moves;
}

std::vector<Move> walk_to_tile(const Level& level, State state, Point tile) {
    if (level.maze.grid.is_wall(tile)) return {};
    std::vector<Move> moves =
        moves_along(Solver(level.maze.grid).solve(state.hero, tile).value_or(Route{}));
    std::size_t safe = 0;
    while (safe < moves.size() && step_safely(level, state, moves[safe])) ++safe;
    moves.resize(safe);
    return moves;
}

}  // namespace ratrun
