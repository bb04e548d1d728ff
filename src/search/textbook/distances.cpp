// Dijkstra's algorithm, backwards from all the goals at once.

#include "ratrun/distances.hpp"

#include <queue>

#include "maze/cell_bits.hpp"
#include "maze/ends.hpp"
#include "search/textbook/graph.hpp"

namespace ratrun {
namespace {

constexpr std::uint32_t cut_off = UINT32_MAX;

struct Reached {
    ExactCost cost;
    Point tile;

    bool operator>(const Reached& other) const {
        return cost == other.cost ? in_reading_order(other.tile, tile) : cost > other.cost;
    }
};

}  // namespace

DistanceMap::DistanceMap(const Grid& grid, std::span<const Point> goals,
                         const DistanceOptions& options)
    : DistanceMap(grid, nullptr, goals, options) {}

DistanceMap::DistanceMap(const CellMaze& maze, const DistanceOptions& options)
    : DistanceMap(frame_of(maze).grid, &maze, {&maze.goal, 1}, options) {}

DistanceMap::DistanceMap(const Grid& grid, const CellMaze* cells, std::span<const Point> goals,
                         const DistanceOptions& options)
    : width_(grid.width()),
      height_(grid.height()),
      distances_(area(grid)),
      next_(area(grid), cut_off) {
    check_moves(options.moves, cells);
    const GroundRules rules(grid, options.moves, options.costs);
    Pacer pacer(options.control, area(grid));
    std::vector<ExactCost> cheapest(area(grid));
    std::priority_queue<Reached, std::vector<Reached>, std::greater<>> frontier;
    for (const Point goal : goals) {
        check_ends(grid, goal, {&goal, 1});
        next_[index_of(grid, goal)] = index_of(grid, goal);
        frontier.push({{}, goal});
    }
    while (!frontier.empty()) {
        const Reached current = frontier.top();
        frontier.pop();
        if (current.cost != cheapest[index_of(grid, current.tile)]) continue;
        pacer.tick();
        distances_[index_of(grid, current.tile)] = rules.plain(current.cost);
        const auto offer = [&](int way, Point before) {
            const std::size_t index = index_of(grid, before);
            const ExactCost cost = current.cost + rules.cost(way, current.tile);
            if (next_[index] != cut_off && cheapest[index] <= cost) return;
            cheapest[index] = cost;
            next_[index] = index_of(grid, current.tile);
            frontier.push({cost, before});
        };
        cells != nullptr
            ? cells->for_each_way(current.tile, [&](Point before) { offer(0, before); })
            : rules.for_each_move(current.tile, offer);
    }
}

std::optional<Point> DistanceMap::next(Point from) const {
    if (from.x < 0 || from.y < 0 || from.x >= width_ || from.y >= height_) return std::nullopt;
    const std::uint32_t index = next_[static_cast<std::size_t>(from.y) * width_ + from.x];
    if (index == cut_off) return std::nullopt;
    return Point{static_cast<int>(index % width_), static_cast<int>(index / width_)};
}

std::optional<double> DistanceMap::distance(Point from) const {
    if (!next(from)) return std::nullopt;
    return distances_[static_cast<std::size_t>(from.y) * width_ + from.x];
}

}  // namespace ratrun
