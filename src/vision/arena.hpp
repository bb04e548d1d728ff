#pragma once

#include "vision/walls.hpp"

namespace ratrun {

/// How much a place counts in finding the maze: most between its ends or, without them, in the
/// middle.
class Focus {
public:
    Focus(const Box& picture, std::span<const Point> ends);
    [[nodiscard]] Point middle() const { return middle_.pixel(); }
    double operator()(Point p) const {
        const Spot off = Spot::middle_of(p) - middle_;
        const double far = (off.x * off.x + off.y * off.y) * sharpness_;
        return 1 / (1 + far * far);
    }

private:
    Spot middle_;
    double sharpness_;
};

/// The ink without its specks, and the hull of the pieces that count most.
std::pair<Levels, Levels> main_lines(const Levels& ink, std::span<const Point> ends);

/// Where the maze is. Without this, the shortest way is round its outside.
struct Arena {
    Box box{};
    Levels inside{};
    Levels walls;  ///< The ink that is the maze's own.
};

Arena find_arena(const Walls& walls, std::span<const Point> ends);

/// Whether it has long walls inside, as a page of text or a thing on a table has not.
bool holds_a_maze(const Walls& walls, const Arena& arena);

}  // namespace ratrun
