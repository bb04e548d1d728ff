#pragma once

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "maze/words.hpp"
#include "ratrun/routes.hpp"

namespace ratrun {

/// Each length's routes as a share of the commonest length's, for a bar chart.
inline std::vector<double> bar_heights(const RouteCount& count) {
    std::vector<double> heights;
    heights.reserve(count.by_length.size());
    double highest = 0;
    for (const auto& [steps, routes] : count.by_length) {
        const std::string lead = routes.substr(0, 15);
        heights.push_back(std::log10(*parse_number<double>(lead)) +
                          static_cast<double>(routes.size() - lead.size()));
        highest = std::max(highest, heights.back());
    }
    for (double& height : heights) height = std::pow(10, height - highest);
    return heights;
}

}  // namespace ratrun
