#include "game/headings.hpp"

#include <algorithm>

namespace ratrun {
namespace {

/// The cosine of the angle between a passage and a heading, or 0 where they are about square or
/// worse.
double agreement(const AnyMaze& maze, Point place, Point next, Point heading) {
    const Spot way = way_between(maze.lattice(), place, next);
    const double cosine =
        (way.x * heading.x + way.y * heading.y) / (way.length() * std::hypot(heading.x, heading.y));
    return cosine > 0.3 ? cosine : 0;
}

using ByArrow = std::array<std::optional<Point>, 4>;

ByArrow share_among_arrows(const AnyMaze& maze, Point place, const std::vector<Point>& ways) {
    const std::size_t choices = ways.size();
    ByArrow best;
    double most = 0;
    // Every way to give each arrow a passage: 1,296 at most.
    for (std::size_t attempt = 0; attempt < choices * choices * choices * choices; ++attempt) {
        ByArrow taken;
        double merit = 0;
        for (std::size_t arrow = 0, rest = attempt; arrow < 4; ++arrow, rest /= choices) {
            const Point next = ways[rest % choices];
            const double cosine = agreement(maze, place, next, directions.at(arrow));
            if (cosine == 0) continue;
            merit += cosine + (std::ranges::count(taken, std::optional(next)) == 0 ? 10 : 0);
            taken.at(arrow) = next;
        }
        if (merit > most + 1e-9) best = taken;
        most = std::max(most, merit);
    }
    return best;
}

}  // namespace

bool has_slanted_ways(const AnyMaze& maze) {
    return maze.cells && maze.lattice().kind != GridKind::weave;
}

Spot way_between(const CellGrid& grid, Point from, Point to) {
    const auto [from_x, from_y] = grid.centre(from);
    const auto [to_x, to_y] = grid.centre(to);
    return {to_x - from_x, to_y - from_y};
}

Point heading_of(Spot way, bool may_slant) {
    constexpr double tangent_of_a_sixteenth_turn = 0.414;
    const double least =
        std::max(std::abs(way.x), std::abs(way.y)) * (may_slant ? tangent_of_a_sixteenth_turn : 1);
    const auto part = [&](double length) {
        return std::abs(length) < least ? 0 : length > 0 ? 1 : -1;
    };
    return {may_slant || part(way.y) == 0 ? part(way.x) : 0, part(way.y)};
}

std::optional<Point> place_towards(const AnyMaze& maze, Point place, Point heading) {
    if (!has_slanted_ways(maze)) return maze.through(place, direction_to({}, heading));
    std::vector<Point> ways;
    maze.for_each_way(place, [&](Point next) { ways.push_back(next); });
    if (heading.x == 0 || heading.y == 0)
        return share_among_arrows(maze, place, ways).at(direction_to({}, heading));
    const auto fit = [&](Point next) { return agreement(maze, place, next, heading); };
    const auto best = std::ranges::max_element(ways, {}, fit);
    return best != ways.end() && fit(*best) > 0 ? std::optional(*best) : std::nullopt;
}

Point heading_to(const AnyMaze& maze, Point place, Point next) {
    const Spot way = way_between(maze.lattice(), place, next);
    if (const Point nearest = heading_of(way, false); place_towards(maze, place, nearest) == next)
        return nearest;
    for (const Point arrow : directions) {
        if (place_towards(maze, place, arrow) == next) return arrow;
    }
    return {way.x > 0 ? 1 : -1, way.y > 0 ? 1 : -1};
}

}  // namespace ratrun
