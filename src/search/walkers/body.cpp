#include "search/walkers/body.hpp"

#include <algorithm>

#include "maze/ends.hpp"
#include "maze/geometry.hpp"
#include "maze/grid_bits.hpp"
#include "maze/limits.hpp"
#include "maze/say.hpp"

namespace ratrun {

void check_body(int body) {
    if (body < 1 || body > limits::body)
        fail("a body may be from 1 to {} tiles wide, not {}", limits::body, body);
}

bool fits(const Grid& grid, Point place, int body) {
    for (int i = 0; i < body * body; ++i) {
        if (grid.is_wall(place + Point{i % body, i / body})) return false;
    }
    return true;
}

Grid places_for(const Grid& grid, int body) {
    Grid places = grid;
    // A body one tile wider fits where four that overlap do.
    for (int side = 1; side < body; ++side) {
        for (const int neighbour : {1, 2}) {
            for (int y = 0; y < grid.height(); ++y) {
                for (std::size_t word = 0; word < GridBits::row_words(grid); ++word)
                    GridBits::row(places, y)[word] &=
                        GridBits::around(places, word, y).at(neighbour);
            }
        }
    }
    return places;
}

Costs costs_under(const Costs& costs, int body) {
    Costs under(costs.width(), costs.height());
    std::vector<double> columns(costs.width());
    for (int y = 0; y < costs.height(); ++y) {
        std::ranges::fill(columns, 0);
        for (int row = y; row < std::min(y + body, costs.height()); ++row) {
            for (int x = 0; x < costs.width(); ++x)
                columns[x] = std::max(columns[x], costs.at({x, row}));
        }
        for (int x = 0; x < costs.width(); ++x)
            under.set({x, y},
                      *std::max_element(columns.begin() + x,
                                        columns.begin() + std::min(x + body, costs.width())));
    }
    return under;
}

std::vector<Point> goals_that_fit(const Grid& grid, std::span<const Point> goals, int body) {
    check_goals(grid, goals);
    std::vector<Point> fitting(goals.begin(), goals.end());
    std::erase_if(fitting, [&](Point goal) { return !fits(grid, goal, body); });
    if (fitting.empty())
        fail("a body of {0}x{0} tiles does not fit at the goal {1}", body, goals[0]);
    return fitting;
}

}  // namespace ratrun
