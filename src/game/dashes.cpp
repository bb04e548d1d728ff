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
    // A push may be for good, so it is left to a single step.
    if (!survives(next) || next->boxes != state.boxes) return false;
    const auto escapes = [&](Move reply) { return survives(next_state(level, *next, reply)); };
    if (next->status != Status::won && std::ranges::none_of(all_moves, escapes)) return false;
    state = *next;
    return true;
}

/// A search of the whole of a huge maze would hold up every click, so it keeps near the two tiles.
Route route_nearby(const Grid& grid, Point from, Point to) {
    constexpr int reach = 256;
    const Point low{std::max(std::min(from.x, to.x) - reach, 0),
                    std::max(std::min(from.y, to.y) - reach, 0)};
    const Point high{std::min(std::max(from.x, to.x) + reach, grid.width() - 1),
                     std::min(std::max(from.y, to.y) + reach, grid.height() - 1)};
    Grid part(high.x - low.x + 1, high.y - low.y + 1);
    for (int y = 0; y < part.height(); ++y) {
        for (int x = 0; x < part.width(); ++x)
            part.set_wall({x, y}, grid.is_wall(low + Point{x, y}));
    }
    return Solver(std::move(part)).solve(from - low, to - low).value_or(Route{});
}

}  // namespace

std::vector<Move> run_to_fork(const Level& level, State state, Move first) {
    const State start = state;
    std::vector<Move> moves;
    Point behind = state.hero;
    for (Move move = first; step_safely(level, state, move);) {
        moves.push_back(move);
        // A corridor may be a ring, which leads back to the start.
        if (level.maze.exits(state.hero) != 2 || state.eaten != start.eaten ||
            state.hero == start.hero)
            break;
        level.maze.for_each_way(state.hero, [&](Point next) {
            if (next != behind) move = move_between(level.maze, state.hero, next);
        });
        behind = state.hero;
    }
    return moves;
}

std::vector<Move> walk_to_tile(const Level& level, State state, Point tile) {
    if (level.maze.grid.is_wall(tile)) return {};
    if (level.maze.cells)
        return moves_between(level.maze, state.hero, {tile}).value_or(std::vector<Move>{});
    Grid free = level.has_moving_parts() ? level.maze.grid : Grid();
    for (std::size_t box = 0; box < level.boxes.size(); ++box) {
        if (Point(state.boxes.at(box)) != tile) free.set_wall(state.boxes.at(box));
    }
    for (const Point gate : level.gates)
        free.set_wall(gate, gate != tile && !is_gate_open(level, state, gate));
    std::vector<Move> moves = moves_along(
        level.maze,
        route_nearby(level.has_moving_parts() ? free : level.maze.grid, state.hero, tile));
    if (moves.size() == 1 && survives(next_state(level, state, moves[0])) && !level.boxes.empty())
        return moves;
    std::size_t safe = 0;
    while (safe < moves.size() && step_safely(level, state, moves[safe])) ++safe;
    moves.resize(safe);
    return moves;
}

}  // namespace ratrun
