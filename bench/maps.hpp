#pragma once

#include "formats/text/moving_ai.hpp"
#include "measure.hpp"

namespace ratrun::bench {

struct Map {
    std::string name;
    Maze maze;
    std::vector<Scenario> queries;
};

/// The user's, with 1,000 evenly spaced queries each, or else three that are made here.
std::vector<Map> maps_of(const Inputs& inputs);

}  // namespace ratrun::bench
