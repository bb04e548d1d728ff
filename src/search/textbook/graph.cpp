#include "search/textbook/graph.hpp"

#include <cmath>

#include "maze/cell_bits.hpp"

namespace ratrun {
namespace {

/// No route is shorter, whatever the walls.
int fewest_steps(const CellGrid& grid, Point a, Point b) {
    const Point apart{std::abs(a.x - b.x), std::abs(a.y - b.y)};
    // How many of the lines that slant one way, or the other, lie between them.
    const auto lines = [&](const auto& line_of) { return std::abs(line_of(a) - line_of(b)); };
    constexpr double longest_step_in_a_ring = 1.58;
    switch (grid.kind) {
    case GridKind::hex:
        return std::max({apart.y, lines([](Point p) { return p.x - p.y / 2; }),
                         lines([](Point p) { return p.x + (p.y + 1) / 2; })});
    case GridKind::triangle:
        return apart.y + lines([](Point p) { return (p.x + p.y) >> 1; }) +
               lines([](Point p) { return (p.x - p.y + 1) >> 1; });
    case GridKind::round:
        return std::max(apart.y, static_cast<int>(std::ceil(straight_line(grid, a, b) /
                                                            longest_step_in_a_ring)));
    case GridKind::weave:
        return (apart.x + 1) / 2 + (apart.y + 1) / 2;
    default:
        return apart.x + apart.y;
    }
}

/// The number of the side that comes at this turn, going clockwise round a cell.
int clockwise_side(const CellGrid& grid, Point cell, int turn) {
    if (grid.kind == GridKind::round && grid.sides(cell) < 6)
        return std::array{0, 3, 2, 1, 4}.at(turn);  // on, in, back, out and out again
    const bool points_down = grid.kind == GridKind::triangle && (cell.x + cell.y) % 2 != 0;
    return points_down ? (3 - turn) % 3 : turn;
}

}  // namespace

Graph::Graph(const Grid& places, const CellMaze* cells, Point start, std::span<const Point> goals,
             const SolveOptions& options)
    : places_(places),
      cells_(cells),
      start_(start),
      goals_(goals),
      sorted_goals_(goals),
      heuristic_(options),
      rules_(places, options) {}

Graph::Steps Graph::steps_from(Point place) const {
    Steps steps;
    const auto add = [&](int way, Point next) {
        steps.all[steps.count++] = {next, rules_.cost(way, next)};
    };
    cells_ != nullptr ? cells_->for_each_way(place, [&](Point next) { add(0, next); })
                      : rules_.for_each_move(place, add);
    return steps;
}

Graph::Steps Graph::sides_of(Point place) const {
    Steps sides{.count = cells_ != nullptr ? cells_->grid().sides(place) : directions.size()};
    for (int turn = 0; std::cmp_less(turn, sides.count); ++turn) {
        if (cells_ == nullptr) {
            const Point next = place + directions[turn];
            sides.all[turn].to = places_.is_floor(next) ? next : place;
        } else {
            const int side = clockwise_side(cells_->grid(), place, turn);
            sides.all[turn].to =
                cells_->is_open(place, side) ? cells_->through(place, side) : place;
        }
    }
    return sides;
}

Event Graph::event(EventKind kind, Point at, Point from, ExactCost g, ExactCost h) const {
    const auto rounded = [](double cost) {
        return static_cast<int>(std::lround(std::min(cost, 1e9)));
    };
    return {kind, at, from, rounded(plain(g)), rounded(plain(h)), false, plain(g), plain(h)};
}

ExactCost Graph::guess(Point place) const {
    if (cells_ != nullptr)
        return {fewest_steps(cells_->grid(), place, goals_[0]) * rules_.guessed_step()};
    const Point nearest = sorted_goals_.nearest_in_box(place);
    return heuristic_(place, sorted_goals_.are_many() ? std::span(&nearest, 1) : goals_) *
           rules_.guessed_step();
}

}  // namespace ratrun
