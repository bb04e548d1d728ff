#include "search/branches.hpp"

#include <array>

#include "search/dead_ends.hpp"

namespace ratrun {
namespace {

constexpr std::uint32_t root = UINT32_MAX;

}  // namespace

Branches::Branches(const Grid& grid, Pacer& pacer) : core_(grid), ways_out_(area(grid), root) {
    std::uint32_t filled = 0;
    fill_dead_ends(core_, solid_grid(grid.width(), grid.height()), pacer, [&](Point tile, int way) {
        if (way >= 0) ways_out_[index_of(grid, tile)] = filled++ << 2 | way;
    });
}

void Branches::climb(std::vector<Point>& from_start, std::vector<Point>& from_goal) const {
    const std::array<std::ptrdiff_t, 4> step{1, core_.width(), -1, -core_.width()};
    // The end that was filled earlier cannot lie on the other's way out, so it is the one to move.
    const auto catch_up = [&](std::vector<Point>& walk, Point other) {
        const std::uint32_t limit = ways_out_[index_of(core_, other)];
        Point at = walk.back();
        const std::size_t before = walk.size();
        for (const std::uint32_t* note = &ways_out_[index_of(core_, at)]; *note < limit;
             note += step[*note % 4]) {
            at = at + directions[*note % 4];
            walk.push_back(at);
        }
        return walk.size() > before;
    };
    while (catch_up(from_start, from_goal.back()) || catch_up(from_goal, from_start.back())) {
    }
}

}  // namespace ratrun
