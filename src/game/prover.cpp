// A* over whole game states. A level with neither moving cats nor several cheeses needs only a
// route.

#include "game/prover.hpp"

#include <algorithm>
#include <queue>
#include <tuple>
#include <unordered_set>

#include "maze/geometry.hpp"
#include "maze/watch.hpp"
#include "ratrun/solve.hpp"

namespace ratrun {
namespace {

constexpr int unreachable = 1 << 20;

std::vector<int> distances_from(const Grid& grid, Point source) {
    std::vector<int> distance(area(grid), unreachable);
    std::vector<Point> queue{source};
    distance[index_of(grid, source)] = 0;
    for (std::size_t i = 0; i < queue.size(); ++i) {
        const Point at = queue[i];
        for (const Point step : directions) {
            if (grid.is_wall(at + step) || distance[index_of(grid, at + step)] != unreachable)
                continue;
            distance[index_of(grid, at + step)] = distance[index_of(grid, at)] + 1;
            queue.push_back(at + step);
        }
    }
    return distance;
}

/// The walk that is needed even with no cats: to the furthest cheese left, or to the nearest goal.
class Estimate {
public:
    explicit Estimate(const Level& level) : level_(level) {
        for (const Point goal : level.maze.goals)
            to_goal_.push_back(distances_from(level.maze.grid, goal));
    }

    int operator()(const State& state) const {
        int steps = level_.gather_all ? 0 : unreachable;
        for (std::size_t goal = 0; goal < to_goal_.size(); ++goal) {
            if ((state.eaten >> goal & 1) != 0) continue;
            const int distance = to_goal_[goal][index_of(level_.maze.grid, state.hero)];
            steps = level_.gather_all ? std::max(steps, distance) : std::min(steps, distance);
        }
        return steps;
    }

private:
    const Level& level_;
    std::vector<std::vector<int>> to_goal_;
};

std::uint64_t key_of(const State& state, int phases) {
    std::uint64_t key = state.turn % phases << 8 | state.eaten;
    for (const Point p : {state.hero, state.hunters[0], state.hunters[1]})
        key = key << 16 | p.y << 8 | p.x;
    return key;
}

std::optional<std::vector<Move>> search_states(const Level& level, const State& first,
                                               const Control& control) {
    struct Node {
        State state;
        std::size_t parent;
        Move move;
    };
    // F, then H, then the order of discovery: every tie is broken the same way everywhere.
    using Entry = std::tuple<int, int, std::size_t>;
    const Estimate estimate(level);
    const int phases = level.phases();
    Pacer pacer(control, 0);
    std::vector<Node> nodes{{first, 0, Move::wait}};
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    std::unordered_set<std::uint64_t> closed;
    open.emplace(0, 0, 0);
    while (!open.empty()) {
        const std::size_t taken = std::get<2>(open.top());
        open.pop();
        const State state = nodes[taken].state;
        if (state.status == Status::won) {
            std::vector<Move> moves;
            for (std::size_t at = taken; at != 0; at = nodes[at].parent)
                moves.push_back(nodes[at].move);
            std::ranges::reverse(moves);
            return moves;
        }
        if (!closed.insert(key_of(state, phases)).second) continue;
        pacer.tick(16);
        for (const Move move : all_moves) {
            const std::optional<State> next = next_state(level, state, move);
            if (!next || next->status == Status::caught || closed.contains(key_of(*next, phases)))
                continue;
            const int h = estimate(*next);
            if (h == unreachable) continue;
            open.emplace(static_cast<int>(next->turn - first.turn) + h, h, nodes.size());
            nodes.push_back({*next, taken, move});
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<std::vector<Move>> best_moves(const Level& level, const State& state,
                                            const Control& control) {
    if (state.status == Status::caught) return std::nullopt;
    if (level.is_puzzle()) return search_states(level, state, control);
    const auto route = Solver(level.maze.grid)
                           .solve_nearest(state.hero, level.maze.goals,
                                          {.algorithm = "astar", .control = control});
    if (!route) return std::nullopt;
    return moves_along(*route);
}

std::vector<Move> moves_along(const Route& route) {
    std::vector<Move> moves(route.steps());
    for (std::size_t i = 0; i < moves.size(); ++i) {
        moves[i] = static_cast<Move>(direction_to(route.points[i], route.points[i + 1]));
    }
    return moves;
}

Route route_of(Point start, const std::vector<Move>& moves) {
    Route route{{start}};
    for (const Move move : moves) route.points.push_back(destination(route.points.back(), move));
    return route;
}

}  // namespace ratrun
