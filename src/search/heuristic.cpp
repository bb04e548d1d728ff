#include "search/heuristic.hpp"

#include <algorithm>

#include "maze/say.hpp"
#include "maze/words.hpp"

namespace ratrun {
namespace {

using Whole = std::int64_t;

struct DistanceEntry {
    std::string_view name;
    /// From the longer and the shorter of the two offsets.
    ExactCost (*distance)(Whole longer, Whole shorter, Whole unit);
};

constexpr std::array distance_table{
    DistanceEntry{"manhattan", [](Whole longer, Whole shorter,
                                  Whole unit) { return ExactCost{(longer + shorter) * unit}; }},
    DistanceEntry{"octile",
                  [](Whole longer, Whole shorter, Whole unit) {
                      return ExactCost{(longer - shorter) * unit, shorter * unit};
                  }},
    // A shade low, so that rounding cannot take it above the truth.
    DistanceEntry{"euclidean",
                  [](Whole longer, Whole shorter, Whole unit) {
                      const double length =
                          std::sqrt(static_cast<double>(longer * longer + shorter * shorter));
                      return ExactCost{
                          static_cast<Whole>(length * static_cast<double>(unit) * (1 - 1e-14))};
                  }},
    DistanceEntry{"chebyshev", [](Whole longer, Whole /*shorter*/,
                                  Whole unit) { return ExactCost{longer * unit}; }},
    DistanceEntry{"zero",
                  [](Whole /*longer*/, Whole /*shorter*/, Whole /*unit*/) { return ExactCost{}; }},
};

}  // namespace

std::vector<std::string> heuristic_names() {
    return names_in(distance_table);
}

Heuristic::Heuristic(const SolveOptions& options) : weight_(options.weight) {
    constexpr int most_weight = 1000;
    const bool is_blind = lower_case(options.algorithm) == "dijkstra";
    const std::string name = !options.heuristic.empty() ? options.heuristic
                             : is_blind                 ? "zero"
                             : options.moves == 8       ? "octile"
                                                        : "manhattan";
    const DistanceEntry* entry = find_named(distance_table, name);
    if (entry == nullptr)
        fail("unknown heuristic '{}'; choose from {}", excerpt(name), listed(heuristic_names()));
    if (std::isnan(weight_) || weight_ < 0 || weight_ > most_weight)
        fail("the weight may be from 0 to {}, not {}", most_weight, weight_);
    distance_ = entry->distance;
    // Each is at its highest, against the truth, along a row or along a diagonal.
    const bool on_a_row = weight_ > 1 && distance_(1, 0, 1000) != ExactCost{};
    const bool on_a_diagonal =
        entry->name == "manhattan" && options.moves == 8 && 2 * weight_ * weight_ > 1;
    can_overestimate_ = on_a_row || on_a_diagonal;
}

ExactCost Heuristic::operator()(Point from, std::span<const Point> goals,
                                std::int64_t cheapest) const {
    // Kept low enough for the longest distance to fit.
    const double room =
        1e18 / (1.0 + std::abs(from.x - goals[0].x) + std::abs(from.y - goals[0].y));
    const Whole unit =
        weight_ == 1 ? cheapest
                     : static_cast<Whole>(std::min(weight_ * static_cast<double>(cheapest), room));
    std::optional<ExactCost> nearest;
    for (const Point goal : goals) {
        const int across = std::abs(goal.x - from.x);
        const int down = std::abs(goal.y - from.y);
        if (static_cast<double>(unit) * (across + down) > 2e18) continue;
        const ExactCost guess = distance_(std::max(across, down), std::min(across, down), unit);
        if (!nearest || guess < *nearest) nearest = guess;
    }
    return nearest.value_or(ExactCost{});
}

}  // namespace ratrun
