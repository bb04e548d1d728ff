#pragma once

#include <array>
#include <span>

#include "ratrun/cells.hpp"
#include "search/exact_cost.hpp"

namespace ratrun {

/// The four of `directions`, then the diagonals.
inline constexpr std::array<Point, 8> eight_ways{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

/// Throws Error unless there are 4 or, among tiles, 8.
void check_moves(int moves, const CellMaze* cells = nullptr);

/// Throws Error unless they have the grid's size.
void check_costs(const Grid& grid, const Costs* costs);

/// How many of the two tiles beside a diagonal may be wall. Throws Error for an unknown name.
int walls_beside(int moves, std::string_view corners);

/// Which moves there are on a grid, and what they cost.
class GroundRules {
public:
    /// Throws Error unless there are 4 or 8 moves, and the costs have the grid's size. `weight` is
    /// that of the heuristic.
    GroundRules(const Grid& grid, int moves, const Costs* costs, std::string_view corners,
                double weight = 1);
    GroundRules(const Grid& grid, const SolveOptions& options)
        : GroundRules(grid, options.moves, options.costs, options.corners, options.weight) {}

    /// Calls `visit(way, neighbour)`.
    void for_each_move(Point from, const auto& visit) const {
        std::array<bool, 4> is_open{};
        for (int way = 0; way < moves_; ++way) {
            const Point to = from + eight_ways[way];
            if (way >= 4 && !is_open[way - 4] + !is_open[(way - 3) % 4] > walls_beside_) continue;
            if (grid_.is_wall(to)) continue;
            if (way < 4) is_open[way] = true;
            visit(way, to);
        }
    }

    [[nodiscard]] ExactCost cost(int way, Point entered) const {
        const double units = costs_ != nullptr ? in_units(costs_->at(entered)) : cheapest_;
        return way < 4 ? ExactCost{units, 0} : ExactCost{0, units};
    }

    [[nodiscard]] bool allows(Point from, Point to) const {
        return grid_.is_floor(from) && grid_.is_floor(to) &&
               grid_.is_wall({from.x, to.y}) + grid_.is_wall({to.x, from.y}) <= walls_beside_;
    }
    [[nodiscard]] bool allows(const Route& route) const {
        const std::vector<Point>& points = route.points;
        for (std::size_t i = 1; i < points.size(); ++i) {
            if (moves_ == 4 ? grid_.is_wall(points[i]) : !allows(points[i - 1], points[i]))
                return false;
        }
        return grid_.is_floor(points[0]);
    }
    [[nodiscard]] int most_walls_beside() const { return walls_beside_; }
    /// How many units a cost of 1 has.
    [[nodiscard]] double scale() const { return scale_; }

    /// Of any straight move, in units.
    [[nodiscard]] double cheapest() const { return cheapest_; }
    /// What a heuristic counts for one step.
    [[nodiscard]] double guessed_step() const { return guessed_step_; }
    [[nodiscard]] double dearest() const {
        return in_units(costs_ != nullptr ? costs_->upper_bound() : 1);
    }
    [[nodiscard]] double plain(ExactCost cost) const {
        return ExactCost{cost.straight / scale_, cost.diagonal / scale_}.value();
    }

private:
    [[nodiscard]] double in_units(double cost) const {
        if (scale_ == 1) return cost;
        // NOLINTNEXTLINE(bugprone-incorrect-roundings): it is positive, and round is a slow call
        return static_cast<double>(static_cast<std::int64_t>(cost * scale_ + 0.5));
    }

    const Grid& grid_;
    int moves_;
    const Costs* costs_;
    int walls_beside_;
    double scale_ = 1;
    double cheapest_;
    double guessed_step_;
};

/// A guess at the steps from a tile to the nearest goal. GroundRules says what each is worth.
class Heuristic {
public:
    /// Throws Error for an unknown name or an impossible weight.
    explicit Heuristic(const SolveOptions& options);

    [[nodiscard]] bool can_overestimate() const { return can_overestimate_; }
    [[nodiscard]] ExactCost operator()(Point from, std::span<const Point> goals) const;

private:
    ExactCost (*distance_)(double longer, double shorter);
    bool can_overestimate_;
};

}  // namespace ratrun
