#include "vision/misreadings.hpp"

#include <array>
#include <numeric>
#include <optional>

#include "maze/geometry.hpp"
#include "maze/grid_bits.hpp"
#include "maze/lattice.hpp"
#include "maze/plane.hpp"

namespace ratrun {

int signs_of_inversion(const Grid& grid) {
    Box floor;
    Point any;
    GridBits::for_each(grid, [&](Point tile) { floor = floor | Box::of(any = tile); });
    int walls = 0;
    for (int x = floor.left; x < floor.right; ++x)
        walls += grid.is_wall({x, floor.top}) + grid.is_wall({x, floor.bottom - 1});
    for (int y = floor.top; y < floor.bottom; ++y)
        walls += grid.is_wall({floor.left, y}) + grid.is_wall({floor.right - 1, y});
    constexpr int most_doors = 4;
    if (walls == 0) return 2;
    const bool is_split =
        GridBits::floor_count(reachable_from(grid, any)) < GridBits::floor_count(grid);
    return int{walls <= most_doors} + int{is_split};
}

bool looks_enlarged(const Grid& grid) {
    for (const Point way : {Point{1, 0}, Point{0, 1}}) {
        std::optional<int> first;
        int pitch = 0;
        Box{way.x, way.y, grid.width(), grid.height()}.for_each([&](Point tile) {
            if (grid.is_wall(tile) == grid.is_wall(tile - way)) return;
            const int line = tile.x * way.x + tile.y * way.y;
            if (!first) first = line;
            pitch = std::gcd(pitch, line - *first);
        });
        if (pitch != 1) return true;
    }
    return false;
}

bool looks_too_fine(const Grid& grid) {
    std::array<int, 4> bare{};
    for (int y = 2; y + 1 < grid.height(); y += 2) {
        for (int x = 2; x + 1 < grid.width(); x += 2)
            bare[(x & 2) + (y & 2) / 2] += exits(grid, {x, y}) == 4 ? 1 : 0;
    }
    std::ranges::sort(bare);
    const double cells = (grid.width() - 1.0) * (grid.height() - 1) / 4;
    return (bare[3] > 0.08 * cells && bare[3] > 3 + 4 * bare[0]) || bare[0] > 0.09 * cells + 3;
}

}  // namespace ratrun
