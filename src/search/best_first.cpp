// Best-first search with costs and diagonals. It takes the open tile with the lowest cost so far
// plus guess: that is A* and, where the guess is zero, Dijkstra's algorithm.

#include <algorithm>
#include <cmath>
#include <queue>
#include <tuple>
#include <utility>

#include "maze/geometry.hpp"
#include "maze/say.hpp"
#include "maze/words.hpp"
#include "search/ground_rules.hpp"
#include "search/heuristic.hpp"
#include "search/query.hpp"
#include "search/solvers.hpp"

namespace ratrun {
namespace {

struct Candidate {
    ExactCost total;
    // Among equal totals, the lowest of these first.
    ExactCost nearness;
    std::int64_t rank;
    Point tile;

    friend bool operator>(const Candidate& a, const Candidate& b) {
        return std::tie(a.total, a.nearness, a.rank) > std::tie(b.total, b.nearness, b.rank);
    }
};

}  // namespace

std::string tie_break_of(const SolveOptions& options) {
    std::string ties = lower_case(options.ties);
    if (ties.empty()) return lower_case(options.algorithm) == "dijkstra" ? "oldest" : "nearest";
    if (ties != "nearest" && ties != "newest" && ties != "oldest")
        fail("unknown order '{}'; choose from {}", excerpt(ties), "nearest, newest, oldest");
    return ties;
}

std::optional<Route> best_first(Query& query) {
    const Grid& grid = query.space.grid;
    const SolveOptions& options = *query.options;
    const Heuristic heuristic(options);
    const GroundRules rules(grid, options.moves, options.costs, options.weight);
    const SeveralGoals goals(query.goals);
    const std::string ties = tie_break_of(options);
    const bool nearest_first = ties == "nearest";
    const int rank_step = ties == "oldest" ? 1 : -1;
    Arrivals& arrivals = query.space.arrivals;
    arrivals.begin_query(area(grid));
    const auto arrival_at = [&](Point tile) -> Arrivals::Arrival& {
        return arrivals.tiles[index_of(grid, tile)];
    };
    const auto guess = [&](Point tile) {
        const Point nearest = goals.nearest_in_box(tile);
        return heuristic(tile, goals.are_many() ? std::span(&nearest, 1) : query.goals) *
               rules.guessed_step();
    };
    const auto report = [&](EventKind kind, Point tile) {
        if (!query.observer) return;
        const Arrivals::Arrival& arrival = arrival_at(tile);
        const double g = rules.plain(arrival.cost_so_far);
        const double h = rules.plain(guess(tile));
        const auto rounded = [](double cost) {
            return static_cast<int>(std::lround(std::min(cost, 1e9)));
        };
        query.observer({kind, tile, tile == query.start ? tile : tile - eight_ways[arrival.way],
                        rounded(g), rounded(h), false, g, h});
    };

    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> frontier;
    std::int64_t rank = 0;
    const auto open = [&](Point tile, ExactCost cost_so_far, int way) {
        const bool was_seen = arrival_at(tile).stamp == arrivals.stamp;
        arrival_at(tile) = {cost_so_far, arrivals.stamp, static_cast<std::uint8_t>(way)};
        const ExactCost left = guess(tile);
        frontier.push(
            {cost_so_far + left, nearest_first ? left : ExactCost{}, rank += rank_step, tile});
        report(was_seen ? EventKind::improve : EventKind::open, tile);
    };

    for (open(query.start, {}, 0); !frontier.empty();) {
        const Point current = frontier.top().tile;
        frontier.pop();
        if (std::exchange(arrival_at(current).is_closed, true)) continue;
        query.pacer.tick();
        report(EventKind::take, current);
        if (goals.contains(current)) {
            Route route{{current}};
            while (route.points.back() != query.start)
                route.points.push_back(route.points.back() -
                                       eight_ways[arrival_at(route.points.back()).way]);
            std::ranges::reverse(route.points);
            return route;
        }
        rules.for_each_move(current, [&](int way, Point next) {
            const Arrivals::Arrival& known = arrival_at(next);
            const ExactCost cost_so_far = arrival_at(current).cost_so_far + rules.cost(way, next);
            // A closed tile has its cheapest way already, unless the guess overestimates.
            const bool is_better = !known.is_closed && cost_so_far < known.cost_so_far;
            if (known.stamp != arrivals.stamp || is_better) open(next, cost_so_far, way);
        });
    }
    return std::nullopt;
}

}  // namespace ratrun
