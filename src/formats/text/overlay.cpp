#include "formats/text/overlay.hpp"

#include "maze/grid_bits.hpp"
#include "maze/say.hpp"

namespace ratrun {

Overlay::Overlay(const Maze& maze, const Route& route, Alphabet alphabet)
    : grid_(maze.grid), alphabet_(alphabet), stamps_(grid_.height()), row_(grid_.width(), ' ') {
    const auto stamp = [&](Point p, char symbol) {
        if (!grid_.contains(p))
            fail("{} is outside the {}x{} maze", p, grid_.width(), grid_.height());
        stamps_[p.y].push_back({p.x, symbol});
    };
    for (const Point p : route.points) stamp(p, alphabet[4]);
    if (!maze.goals.empty()) stamp(maze.start, alphabet[2]);
    for (const Point goal : maze.goals) stamp(goal, alphabet[3]);
}

const std::string& Overlay::row(int y) {
    expand_row(grid_, y, alphabet_[0], alphabet_[1], row_.data());
    for (const auto [x, symbol] : stamps_[y]) row_[x] = symbol;
    return row_;
}

}  // namespace ratrun
