#include <algorithm>
#include <cmath>

#include "maze/say.hpp"
#include "maze/words.hpp"
#include "search/ground_rules.hpp"

namespace ratrun {
namespace {

/// A straight line whose length is whole, or a whole multiple of √2, ties exactly with a route.
ExactCost straight_line(double longer, double shorter) {
    const double square = longer * longer + shorter * shorter;
    const double diagonals = std::sqrt(square / 2);
    return diagonals == std::floor(diagonals) ? ExactCost{0, diagonals}
                                              : ExactCost{std::sqrt(square)};
}

struct DistanceEntry {
    std::string_view name;
    /// From the longer and the shorter of the two offsets.
    ExactCost (*distance)(double longer, double shorter);
};

constexpr std::array distance_table{
    DistanceEntry{"manhattan",
                  [](double longer, double shorter) { return ExactCost{longer + shorter}; }},
    DistanceEntry{"octile", [](double longer,
                               double shorter) { return ExactCost{longer - shorter, shorter}; }},
    DistanceEntry{"euclidean", straight_line},
    DistanceEntry{"chebyshev", [](double longer, double /*shorter*/) { return ExactCost{longer}; }},
    DistanceEntry{"zero", [](double /*longer*/, double /*shorter*/) { return ExactCost{}; }},
};

}  // namespace

std::vector<std::string> heuristic_names() {
    return names_in(distance_table);
}

Heuristic::Heuristic(const SolveOptions& options) {
    const double weight = options.weight;
    constexpr int most_weight = 1000;
    const std::string name = !options.heuristic.empty() ? options.heuristic
                             : options.moves == 8       ? "octile"
                                                        : "manhattan";
    const DistanceEntry* entry = find_named(distance_table, name);
    if (entry == nullptr)
        fail("unknown heuristic '{}'; choose from {}", excerpt(name), listed(heuristic_names()));
    if (std::isnan(weight) || weight < 0 || weight > most_weight)
        fail("the weight may be from 0 to {}, not {}", most_weight, weight);
    distance_ = entry->distance;
    // Each is at its highest, against the truth, along a row or along a diagonal.
    const bool on_a_row = weight > 1 && distance_(1, 0) != ExactCost{};
    const bool on_a_diagonal =
        entry->name == "manhattan" && options.moves == 8 && 2 * weight * weight > 1;
    can_overestimate_ = on_a_row || on_a_diagonal;
}

ExactCost Heuristic::operator()(Point from, std::span<const Point> goals) const {
    std::optional<ExactCost> nearest;
    for (const Point goal : goals) {
        const int across = std::abs(goal.x - from.x);
        const int down = std::abs(goal.y - from.y);
        const ExactCost guess = distance_(std::max(across, down), std::min(across, down));
        if (!nearest || guess < *nearest) nearest = guess;
    }
    return nearest.value_or(ExactCost{});
}

}  // namespace ratrun
