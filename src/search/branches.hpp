#pragma once

#include <cstdint>
#include <vector>

#include "maze/watch.hpp"
#include "ratrun/maze.hpp"

namespace ratrun {

/// The dead-end branches of a grid, each a tree with one way out, and the core of loops that they
/// hang from. Between two tiles, only the stretch through the core needs a search.
class Branches {
public:
    Branches(const Grid& grid, Pacer& pacer);

    [[nodiscard]] const Grid& core() const { return core_; }

    /// Extends both walks towards the core until they meet or neither can go on.
    void climb(std::vector<Point>& from_start, std::vector<Point>& from_goal) const;

private:
    Grid core_;
    /// For each tile, when it was filled (always before its way out) and, in two bits, that way.
    std::vector<std::uint32_t> ways_out_;
};

}  // namespace ratrun
