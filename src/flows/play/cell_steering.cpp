#include "flows/play/cell_steering.hpp"

#include <algorithm>

#include "draw/tiles.hpp"
#include "maze/geometry.hpp"

namespace ratrun {
namespace {

/// The cosine of the angle between a passage and a way, or 0 where they are about square or worse.
double agreement(const CellGrid& grid, Point cell, Point next, Vec way) {
    const Vec step = centre(grid, next) - centre(grid, cell);
    const double cosine = (step.x * way.x + step.y * way.y) / (step.length() * way.length());
    return cosine > 0.3 ? cosine : 0;
}

}  // namespace

std::optional<Point> passage_towards(const CellMaze& maze, Point cell, Vec way) {
    std::optional<Point> best;
    double most = 0;
    maze.for_each_way(cell, [&](Point next) {
        const double cosine = agreement(maze.grid(), cell, next, way);
        if (cosine > most) best = next;
        most = std::max(most, cosine);
    });
    return best;
}

std::array<std::optional<Point>, 4> passages_for_arrows(const CellMaze& maze, Point cell) {
    std::vector<Point> ways;
    maze.for_each_way(cell, [&](Point next) { ways.push_back(next); });
    const std::size_t choices = ways.size();
    std::array<std::optional<Point>, 4> best;
    double most = 0;
    // Every way to give each arrow a passage: 1,296 at most.
    for (std::size_t attempt = 0; attempt < choices * choices * choices * choices; ++attempt) {
        std::array<std::optional<Point>, 4> taken;
        double merit = 0;
        for (std::size_t arrow = 0, rest = attempt; arrow < 4; ++arrow, rest /= choices) {
            const Point next = ways[rest % choices];
            const double cosine = agreement(maze.grid(), cell, next, vec(directions.at(arrow)));
            if (cosine == 0) continue;
            merit += cosine + (std::ranges::count(taken, std::optional(next)) == 0 ? 10 : 0);
            taken.at(arrow) = next;
        }
        if (merit > most + 1e-9) best = taken;
        most = std::max(most, merit);
    }
    return best;
}

bool needs_two_arrows(const CellMaze& maze, Point cell) {
    const auto taken = passages_for_arrows(maze, cell);
    bool is_needed = false;
    maze.for_each_way(cell, [&](Point next) {
        is_needed |= std::ranges::count(taken, std::optional(next)) == 0;
    });
    return is_needed;
}

}  // namespace ratrun
