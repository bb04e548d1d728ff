#include "ratrun/costs.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "maze/decimals.hpp"
#include "maze/geometry.hpp"
#include "maze/grid_bits.hpp"
#include "maze/say.hpp"
#include "ratrun/cells.hpp"

namespace ratrun {

Costs::Costs(int width, int height)
    : width_(width), height_(height), unset_(static_cast<std::size_t>(width) * height) {
    check_size(width, height);
    costs_.assign(unset_, 1);
    is_set_.resize(unset_);
}

void Costs::set(Point p, double cost) {
    if (p.x < 0 || p.y < 0 || p.x >= width_ || p.y >= height_) fail("{} is outside the costs", p);
    if (std::isnan(cost) || cost <= 0 || cost > most)
        fail("the cost at {} is {}; it must be above 0 and at most {}", p, cost,
             std::llround(most));
    const std::size_t index = static_cast<std::size_t>(p.y) * width_ + p.x;
    costs_[index] = cost;
    if (!is_set_[index]) --unset_;
    is_set_[index] = true;
    lowest_set_ = std::min(lowest_set_, cost);
    highest_ = std::max(highest_, cost);
    scale_ = decimal_scale(cost, scale_);
}

double cost_of_cell_route(const Route& route, const Costs* costs) {
    double cost = 0;
    for (std::size_t i = 1; i < route.points.size(); ++i)
        cost += costs != nullptr ? costs->at(route.points[i]) : 1;
    return cost;
}

double cost_of(const Route& route, const Costs* costs) {
    std::array<double, 2> straight_and_diagonal{};
    for (std::size_t i = 1; i < route.points.size(); ++i)
        straight_and_diagonal[manhattan(route.points[i - 1], route.points[i]) > 1 ? 1 : 0] +=
            costs != nullptr ? costs->at(route.points[i]) : 1;
    return straight_and_diagonal[0] + std::numbers::sqrt2 * straight_and_diagonal[1];
}

}  // namespace ratrun
