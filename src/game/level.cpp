#include "game/level.hpp"

#include <algorithm>
#include <numeric>

#include "maze/ends.hpp"
#include "maze/geometry.hpp"
#include "maze/say.hpp"

namespace ratrun {
namespace {

bool is_walkable(const Grid& grid, const Beat& beat) {
    if (beat.empty() || beat.size() > most_phases) return false;
    if (!std::ranges::all_of(beat, [&](Point p) { return grid.is_floor(p); })) return false;
    for (std::size_t i = 0; i < beat.size(); ++i) {
        if (manhattan(beat[i], beat[(i + 1) % beat.size()]) > 1) return false;
    }
    return true;
}

}  // namespace

int Level::phases() const {
    int period = 1;
    for (const Beat& beat : patrols) {
        period = std::min(std::lcm(period, static_cast<int>(beat.size())), most_phases + 1);
        if (period > most_phases) break;
    }
    return period;
}

Grid Level::terrain() const {
    Grid grid = maze.grid;
    for (const Point cat : sleepers) grid.set_wall(cat, false);
    return grid;
}

void check_level(const Level& level) {
    const Grid& grid = level.maze.grid;
    check_ends(level.maze);
    const bool cats_placed =
        std::ranges::all_of(level.sleepers,
                            [&](Point p) { return grid.contains(p) && grid.is_wall(p); }) &&
        std::ranges::all_of(level.hunters, [&](Point p) { return grid.is_floor(p); }) &&
        std::ranges::all_of(level.patrols,
                            [&](const Beat& beat) { return is_walkable(grid, beat); });
    if (!cats_placed) fail("a cat in this level is out of place");
    if (!level.is_puzzle()) return;
    if (level.hunters.size() > most_hunters || level.maze.goals.size() > most_cheeses ||
        level.phases() > most_phases || std::max(grid.width(), grid.height()) > puzzle_side) {
        fail("this level is too large to be proved");
    }
}

}  // namespace ratrun
