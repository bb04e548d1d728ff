#include "ratrun/costs.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>

#include "maze/cost_history.hpp"
#include "maze/decimals.hpp"
#include "maze/geometry.hpp"
#include "maze/grid_bits.hpp"
#include "maze/random.hpp"
#include "maze/say.hpp"
#include "ratrun/cells.hpp"

namespace ratrun {

namespace {

constexpr std::size_t span_run = 16;
constexpr std::size_t changes_kept = 4096;

std::size_t decimals_of(double cost) {
    if (cost == static_cast<double>(static_cast<std::int64_t>(cost))) return 0;
    const double scale = decimal_scale(cost);
    return std::isinf(scale) ? 10 : std::lround(std::log10(scale));
}

}  // namespace

Costs::Costs(int width, int height)
    : width_(width), height_(height), revision_(scramble(width * 65536LL + height)) {
    check_size(width, height);
    costs_.assign(static_cast<std::size_t>(width) * height, 1);
    with_decimals_[0] = costs_.size();
    for (std::size_t count = costs_.size(); spans_.empty() || count > 1;)
        spans_.emplace_back(count = (count + span_run - 1) / span_run);
}

void Costs::update_spans(std::size_t index) {
    for (std::size_t level = 0; level < spans_.size(); ++level) {
        index /= span_run;
        const std::size_t end =
            std::min((index + 1) * span_run, level == 0 ? costs_.size() : spans_[level - 1].size());
        Span whole{most, 0};
        for (std::size_t i = index * span_run; i < end; ++i) {
            const Span part = level == 0 ? Span{costs_[i], costs_[i]} : spans_[level - 1][i];
            whole = {std::min(whole.lowest, part.lowest), std::max(whole.highest, part.highest)};
        }
        Span& kept = spans_[level][index];
        if (kept.lowest == whole.lowest && kept.highest == whole.highest) return;
        kept = whole;
    }
}

void Costs::set(Point p, double cost) {
    if (p.x < 0 || p.y < 0 || p.x >= width_ || p.y >= height_) fail("{} is outside the costs", p);
    if (std::isnan(cost) || cost <= 0 || cost > most)
        fail("the cost at {} is {}; it must be above 0 and at most {}", p, cost,
             std::llround(most));
    const std::size_t index = static_cast<std::size_t>(p.y) * width_ + p.x;
    if (costs_[index] == cost) return;
    --with_decimals_.at(decimals_of(costs_[index]));
    ++with_decimals_.at(decimals_of(cost));
    costs_[index] = cost;
    update_spans(index);
    if (changes_.size() == 2 * changes_kept)
        changes_.erase(changes_.begin(), changes_.begin() + changes_kept);
    changes_.push_back({revision_, p});
    revision_ = scramble(scramble(revision_ + index + 1) ^ std::bit_cast<std::uint64_t>(cost));
}

std::optional<std::vector<Point>> CostHistory::changed_since(const Costs& costs,
                                                             std::uint64_t revision) {
    auto first = costs.changes_.end();
    for (std::uint64_t then = costs.revision_; then != revision; then = (--first)->revision) {
        if (first == costs.changes_.begin()) return std::nullopt;
    }
    std::vector<Point> places;
    for (; first != costs.changes_.end(); ++first) places.push_back(first->at);
    return places;
}

double CostHistory::scale(const Costs& costs) {
    double scale = 1;
    double needed = 1;
    for (const std::size_t count : costs.with_decimals_) {
        if (count > 0) needed = scale;
        scale *= 10;
    }
    return costs.with_decimals_.back() > 0 ? INFINITY : needed;
}

double dearest_under(const Costs& costs, Point place, int body) {
    double dearest = 0;
    for (int y = place.y; y < std::min(place.y + body, costs.height()); ++y) {
        for (int x = place.x; x < std::min(place.x + body, costs.width()); ++x)
            dearest = std::max(dearest, costs.at({x, y}));
    }
    return dearest;
}

double cost_of_cell_route(const Route& route, const Costs* costs) {
    double cost = 0;
    for (std::size_t i = 1; i < route.points.size(); ++i)
        cost += costs != nullptr ? costs->at(route.points[i]) : 1;
    return cost;
}

double cost_of(const Route& route, const Costs* costs, int body) {
    std::array<double, 2> straight_and_diagonal{};
    for (std::size_t i = 1; i < route.points.size(); ++i)
        straight_and_diagonal[manhattan(route.points[i - 1], route.points[i]) > 1 ? 1 : 0] +=
            costs != nullptr ? dearest_under(*costs, route.points[i], body) : 1;
    return straight_and_diagonal[0] + std::numbers::sqrt2 * straight_and_diagonal[1];
}

}  // namespace ratrun
