#include <algorithm>
#include <cmath>
#include <numbers>
#include <ranges>

#include "maze/cell_bits.hpp"
#include "maze/geometry.hpp"
#include "maze/limits.hpp"
#include "maze/say.hpp"
#include "maze/words.hpp"

namespace ratrun {

std::vector<std::string> grid_names() {
    return {"square", "hex", "triangle", "round", "weave"};
}

std::string name_of(GridKind kind) {
    return grid_names().at(static_cast<int>(kind));
}

GridKind grid_named(std::string_view name) {
    const std::vector<std::string> names = grid_names();
    const auto found = std::ranges::find(names, lower_case(trim(name)));
    if (found == names.end())
        fail("unknown grid '{}'; choose from {}", excerpt(name), listed(names));
    return static_cast<GridKind>(found - names.begin());
}

void check_grid(const CellGrid& grid) {
    const auto [shorter, longer] = std::minmax(grid.width, grid.height);
    const int most = grid.kind == GridKind::square ? limits::cells_a_side : limits::other_grid_side;
    if (shorter < 1 || longer < 2 || longer > most)
        fail("the size {0}x{1} is impossible: the limits are 1x2 and {2}x{2} cells", grid.width,
             grid.height, most);
    if (grid.kind == GridKind::round && shorter != longer)
        fail("a round maze's size is its number of rings, such as {}", shorter);
    if (grid.kind == GridKind::triangle && grid.width < 2)
        fail("a triangular maze is at least 2 cells wide");
}

Point CellGrid::cell_numbered(std::uint32_t wanted) const {
    if (kind != GridKind::round)
        return {static_cast<int>(wanted % width), static_cast<int>(wanted / width)};
    int ring = wanted < 1 ? 0 : wanted < 7 ? 1 : wanted < 19 ? 2 : 3;
    while (ring >= 3 && number({0, 2 * ring}) <= wanted) ring *= 2;
    const auto past = static_cast<int>(wanted - number({0, ring}));
    return {past % row_length(ring), ring + past / row_length(ring)};
}

int CellGrid::side_towards(Point from, Point to) const {
    const Point step = to - from;
    switch (kind) {
    case GridKind::hex: {
        const bool rightwards = step.x + (to.y & 1) > 0;
        return step.y == 0 ? (step.x > 0 ? 0 : 3) : step.y > 0 ? 2 - rightwards : 4 + rightwards;
    }
    case GridKind::triangle:
        return 1 - step.x;
    case GridKind::round:
        if (from.y == 0) return to.x;
        if (step.y == 0) return step.x == 1 || step.x < -1 ? 0 : 2;
        return step.y < 0 ? 3 : splits(from.y) && to.x % 2 == 1 ? 4 : 1;
    default:
        return direction_to(from, to);
    }
}

std::array<double, 2> CellGrid::centre(Point cell) const {
    constexpr double slant = std::numbers::sqrt3 / 2;
    switch (kind) {
    case GridKind::hex:
        return {cell.x + 0.5 + 0.5 * (cell.y & 1), (cell.y + 2.0 / 3) * slant};
    case GridKind::triangle:
        return {(cell.x + 1) * slant, 1.5 * cell.y + 1 - 0.5 * ((cell.x + cell.y) & 1)};
    case GridKind::round: {
        const double radius = cell.y == 0 ? 0 : cell.y + 0.5;
        const double angle = 2 * std::numbers::pi * (cell.x + 0.5) / row_length(cell.y);
        return {height + radius * std::sin(angle), height - radius * std::cos(angle)};
    }
    default:
        return {cell.x + 0.5, cell.y + 0.5};
    }
}

std::int64_t squared_distance(const CellGrid& grid, Point a, Point b) {
    const auto [ax, ay] = grid.centre(a);
    const auto [bx, by] = grid.centre(b);
    return std::llround(1000 * ((ax - bx) * (ax - bx) + (ay - by) * (ay - by)));
}

double straight_line(const CellGrid& grid, Point a, Point b) {
    return std::sqrt(static_cast<double>(squared_distance(grid, a, b)) / 1000);
}

}  // namespace ratrun
