// The wall follower keeps its right hand on a wall. The route is its walk without the detours.

#include <bit>
#include <optional>

#include "maze/grid_bits.hpp"
#include "maze/say.hpp"
#include "ratrun/solve.hpp"
#include "search/query.hpp"
#include "search/solvers.hpp"

namespace ratrun {
namespace {

std::optional<Route> follow(Query& query, const auto& goals, const auto& watch) {
    const Grid& grid = query.space.grid;
    TileMarks& tiles = query.space.tiles;
    const auto on_route = [&](Point p) -> std::uint8_t& {
        return tiles.marks()[tiles.index_of(p)];
    };
    Route route;
    std::vector<Point>& walk = route.points;
    const auto step_to = [&](Point next) {
        query.pacer.tick();
        if (on_route(next) != tiles.fresh()) {
            watch({EventKind::advance, next, walk.empty() ? next : walk.back(),
                   static_cast<int>(walk.size())});
            on_route(next) = tiles.fresh();
            walk.push_back(next);
        }
        for (; walk.back() != next; walk.pop_back()) {
            watch({EventKind::retreat, walk.back(), walk.back(), static_cast<int>(route.steps())});
            on_route(walk.back()) = 0;
        }
    };
    step_to(query.start);
    while (exits(grid, walk.back()) == 4 && !goals.contains(walk.back()))
        step_to(walk.back() + directions[0]);

    // Facing so that a wall is on the right; directions run clockwise.
    int heading = (std::countr_one(GridBits::ways_out(grid, walk.back())) + 3) % 4;
    std::optional<std::pair<Point, int>> first_step;
    while (!goals.contains(walk.back())) {
        if (exits(grid, walk.back()) == 0) return std::nullopt;
        heading = (heading + 1) % 4;
        while (grid.is_wall(walk.back() + directions[heading])) heading = (heading + 3) % 4;
        if (first_step == std::pair(walk.back(), heading))
            throw GaveUp(
                say("the wall follower came full circle and gave up; a route may still exist"));
        if (!first_step) first_step = {walk.back(), heading};
        step_to(walk.back() + directions[heading]);
    }
    return route;
}

}  // namespace

std::optional<Route> wall_follower(Query& query) {
    return specialised(
        query, [&](const auto& goals, const auto& watch) { return follow(query, goals, watch); });
}

}  // namespace ratrun
