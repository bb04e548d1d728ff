// Dijkstra's algorithm, backwards from all the goals at once.

#include "ratrun/distances.hpp"

#include <queue>

#include "maze/ends.hpp"
#include "maze/geometry.hpp"
#include "maze/watch.hpp"
#include "search/ground_rules.hpp"

namespace ratrun {
namespace {

// Beside the numbers of `eight_ways`.
constexpr std::uint8_t at_a_goal = 8;
constexpr std::uint8_t cut_off = 9;

}  // namespace

DistanceMap::DistanceMap(const Grid& grid, std::span<const Point> goals,
                         const DistanceOptions& options)
    : width_(grid.width()),
      height_(grid.height()),
      distances_(area(grid)),
      steps_(area(grid), cut_off) {
    struct Reached {
        ExactCost cost;
        Point tile;

        bool operator>(const Reached& other) const {
            return cost == other.cost ? in_reading_order(other.tile, tile) : cost > other.cost;
        }
    };
    const GroundRules rules(grid, options.moves, options.costs);
    Pacer pacer(options.control, area(grid));
    std::vector<ExactCost> cheapest(area(grid));
    std::priority_queue<Reached, std::vector<Reached>, std::greater<>> frontier;
    for (const Point goal : goals) {
        check_ends(grid, goal, {&goal, 1});
        steps_[index_of(grid, goal)] = at_a_goal;
        frontier.push({{}, goal});
    }
    while (!frontier.empty()) {
        const Reached current = frontier.top();
        frontier.pop();
        if (current.cost != cheapest[index_of(grid, current.tile)]) continue;
        pacer.tick();
        distances_[index_of(grid, current.tile)] = rules.plain(current.cost);
        rules.for_each_move(current.tile, [&](int way, Point before) {
            const std::size_t index = index_of(grid, before);
            const ExactCost cost = current.cost + rules.cost(way, current.tile);
            if (steps_[index] != cut_off && cheapest[index] <= cost) return;
            cheapest[index] = cost;
            steps_[index] = way;
            frontier.push({cost, before});
        });
    }
}

std::optional<Point> DistanceMap::next(Point from) const {
    if (from.x < 0 || from.y < 0 || from.x >= width_ || from.y >= height_) return std::nullopt;
    const std::uint8_t way = steps_[static_cast<std::size_t>(from.y) * width_ + from.x];
    return way == cut_off ? std::nullopt
                          : std::optional(way == at_a_goal ? from : from - eight_ways[way]);
}

std::optional<double> DistanceMap::distance(Point from) const {
    return next(from)
               ? std::optional(distances_[static_cast<std::size_t>(from.y) * width_ + from.x])
               : std::nullopt;
}

}  // namespace ratrun
