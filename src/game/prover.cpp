// A* over whole game states. A level with neither moving cats nor several cheeses needs only a
// route.

#include "game/prover.hpp"

#include <algorithm>
#include <queue>
#include <tuple>

#include "game/positions.hpp"
#include "game/walk.hpp"
#include "maze/geometry.hpp"
#include "maze/limits.hpp"
#include "maze/say.hpp"
#include "maze/watch.hpp"
#include "ratrun/solve.hpp"

namespace ratrun {
namespace {

std::optional<std::vector<Move>> search_states(const Level& level, const State& first,
                                               const Control& control) {
    struct Arrival {
        std::uint32_t parent = 0;
        Move move = Move::wait;
    };
    // F, then H, then the order of discovery: every tie is broken the same way everywhere.
    using Entry = std::tuple<int, int, std::uint32_t>;
    const Walk walk(level);
    Pacer pacer(control, 0);
    Positions positions(level);
    std::vector<Arrival> arrivals;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    const auto offer = [&](const State& state, Arrival arrival) {
        const int h = walk(state);
        if (h >= Walk::endless) return;
        const auto [number, is_new] = positions.add(state);
        if (!is_new && positions[number].turn <= state.turn) return;
        if (positions.size() > limits::prover_positions)
            fail(
                "this level is too large to be proved: it has more than the {} positions that are searched",
                limits::prover_positions);
        positions[number].turn = state.turn;
        arrivals.resize(positions.size());
        arrivals[number] = arrival;
        open.emplace(static_cast<int>(state.turn) + h, h, number);
    };
    offer(first, {});
    while (!open.empty()) {
        const auto [f, h, taken] = open.top();
        open.pop();
        const State state = positions[taken];
        if (static_cast<int>(state.turn) + h < f) continue;  // it was since reached sooner
        if (state.status == Status::won) {
            std::vector<Move> moves;
            for (std::uint32_t at = taken; at != 0; at = arrivals[at].parent)
                moves.push_back(arrivals[at].move);
            std::ranges::reverse(moves);
            return moves;
        }
        pacer.tick(16);
        for (const Move move : all_moves) {
            const std::optional<State> next = next_state(level, state, move);
            if (next && next->status != Status::caught) offer(*next, {taken, move});
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<std::vector<Move>> best_moves(const Level& level, const State& state,
                                            const Control& control) {
    if (state.status == Status::caught) return std::nullopt;
    if (level.is_puzzle()) return search_states(level, state, control);
    return moves_between(level.maze, state.hero, level.maze.goals, control);
}

// Whoever can win from one position could also from each before it, so halving finds the last.
std::size_t moves_still_winning(const Level& level, const std::vector<Move>& moves,
                                const Control& control) {
    std::vector<State> states{first_state(level)};
    for (const Move move : moves) states.push_back(next_state(level, states.back(), move).value());
    const auto lost = std::ranges::partition_point(
        states, [&](const State& state) { return best_moves(level, state, control).has_value(); });
    return std::max<std::ptrdiff_t>(lost - states.begin(), 1) - 1;
}

std::optional<std::vector<Move>> moves_between(AnyMaze maze, Point start, std::vector<Point> goals,
                                               const Control& control) {
    maze.start = start;
    maze.goals = std::move(goals);
    const auto route = solve(maze, {.algorithm = maze.cells ? "bfs" : "astar", .control = control});
    return route ? std::optional(moves_along(maze, *route)) : std::nullopt;
}

std::vector<Move> moves_along(const AnyMaze& maze, const Route& route) {
    std::vector<Move> moves(route.steps());
    for (std::size_t i = 0; i < moves.size(); ++i)
        moves[i] = move_between(maze, route.points[i], route.points[i + 1]);
    return moves;
}

Route route_of(const AnyMaze& maze, Point start, const std::vector<Move>& moves) {
    Route route{{start}};
    for (const Move move : moves)
        route.points.push_back(destination(maze, route.points.back(), move));
    return route;
}

}  // namespace ratrun
