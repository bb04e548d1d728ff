#include "search/difficulty.hpp"

#include <algorithm>
#include <utility>

#include "maze/geometry.hpp"
#include "maze/grid_bits.hpp"
#include "maze/lattice.hpp"
#include "maze/watch.hpp"

namespace ratrun {

Difficulty difficulty_of(const Maze& maze, const Route& route, const Control& control) {
    struct Stray {
        Point at;
        std::uint32_t wrong_turn;
    };
    Pacer pacer(control, 0);
    Grid unseen = maze.grid;
    for (const Point tile : route.points) GridBits::close(unseen, tile);

    // All wrong turns are followed at once, so a loop is shared between its two ends.
    Difficulty found;
    std::vector<std::size_t> depths;
    std::vector<Stray> layer;
    const auto spread = [&](Point from, const auto& wrong_turn) {
        for (const Point step : directions) {
            if (unseen.is_wall(from + step)) continue;
            GridBits::close(unseen, from + step);
            layer.push_back({from + step, wrong_turn()});
        }
    };
    for (std::size_t i = 0; i < route.steps(); ++i) {
        const std::size_t before = layer.size();
        spread(route.points[i], [&] { return static_cast<std::uint32_t>(layer.size()); });
        found.forks += layer.size() > before;
    }
    depths.resize(layer.size());
    for (std::size_t depth = 1; !layer.empty(); ++depth) {
        for (const Stray& stray : std::exchange(layer, {})) {
            depths[stray.wrong_turn] = depth;
            spread(stray.at, [&] { return stray.wrong_turn; });
            pacer.tick();
        }
    }
    const std::size_t tiles_a_cell = has_thin_walls(maze) ? 2 : 1;
    for (const std::size_t tiles : depths) {
        const std::size_t depth = (tiles + tiles_a_cell - 1) / tiles_a_cell;
        found.deepest = std::max(found.deepest, depth);
        found.score += depth - 1;
    }
    return found;
}

}  // namespace ratrun
