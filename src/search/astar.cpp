// A*, as in the textbooks and the Lab: always take the open tile with the lowest F = G + H, where G
// is the steps from the start and H the Manhattan distance to the goal. H never overestimates, so
// the first route to reach the goal is a shortest one.
//
// This form runs whenever someone is watching. astar_tuned.cpp finds routes as short, faster.

#include <algorithm>
#include <climits>
#include <queue>
#include <tuple>

#include "search/query.hpp"
#include "search/solvers.hpp"

namespace ratrun {
namespace {

struct OpenTile {
    Point at;
    int g;
    int h;
    std::size_t number;  ///< In the order of opening.

    /// The lowest F comes first; then the lowest H, which heads for the goal; then the newest.
    bool operator<(const OpenTile& other) const {
        return std::tuple(other.g + other.h, other.h, number) < std::tuple(g + h, h, other.number);
    }
};

std::optional<Route> search(Query& query, const auto& goals, const Observer& watch) {
    constexpr int unseen = INT_MAX;
    const Grid& grid = query.space.grid;
    std::vector<int> best_g(area(grid), unseen);
    std::vector<std::uint8_t> came_by(area(grid));  // the direction of the step from the parent
    std::priority_queue<OpenTile> open_list;
    std::size_t opened = 0;

    const auto open = [&](Point at, Point parent, int g) {
        const bool is_new = best_g[index_of(grid, at)] == unseen;
        best_g[index_of(grid, at)] = g;
        came_by[index_of(grid, at)] = direction_to(parent, at);
        open_list.push({at, g, goals.distance(at), opened++});
        watch({is_new ? EventKind::open : EventKind::improve, at, parent, g, goals.distance(at)});
    };
    const auto trace_back = [&](Point at) {
        Route route{{at}};
        while (at != query.start) {
            at = at - directions[came_by[index_of(grid, at)]];
            route.points.push_back(at);
        }
        std::ranges::reverse(route.points);
        return route;
    };

    open(query.start, query.start, 0);
    while (!open_list.empty()) {
        const OpenTile current = open_list.top();
        open_list.pop();
        if (current.g > best_g[index_of(grid, current.at)]) continue;  // a better parent won
        watch({EventKind::take, current.at, current.at, current.g, current.h});
        if (goals.contains(current.at)) return trace_back(current.at);

        for (const Point step : directions) {
            const Point next = current.at + step;
            if (grid.is_floor(next) && current.g + 1 < best_g[index_of(grid, next)])
                open(next, current.at, current.g + 1);
        }
        query.pacer.tick();
    }
    return std::nullopt;
}

}  // namespace

std::optional<Route> astar(Query& query) {
    if (!query.observer) return astar_tuned(query);
    return with_goals(query,
                      [&](const auto& goals) { return search(query, goals, query.observer); });
}

}  // namespace ratrun
