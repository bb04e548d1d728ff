#include "book/puzzle_layout.hpp"

#include <algorithm>

namespace ratrun {
namespace {

bool covers_maze(const CellMaze& maze, const Rect& place) {
    bool covers = false;
    for_each_cell_in(maze.grid(), place.grown(0.45), [&](Point cell) { covers |= maze.has(cell); });
    return covers;
}

PuzzleLayout::End end_at(const CellMaze& maze, Point cell, Vec middle, Vec towards, double size) {
    const std::optional<int> gate = way_out(maze, cell, towards);
    if (!gate)
        return {gate,
                centre(maze.grid(), cell),
                {},
                Rect::around(centre(maze.grid(), cell), {0.85, 0.85})};
    const Vec door = door_of(maze.grid(), cell, *gate);
    const Vec out = outwards(maze.grid(), cell, *gate);
    Vec aside{-out.y, out.x};
    if ((door + aside - middle).length() > (door - aside - middle).length()) aside = -aside;
    // Beside the arrow, on whichever side it is first clear of the maze.
    for (double away = 0.6;; away += 0.1) {
        for (const Vec side : {aside, -aside}) {
            const Rect figure = Rect::around(door + (out * away + side * 0.8) * size, {size, size});
            if (!covers_maze(maze, figure)) return {gate, door, out * (0.9 * size), figure};
        }
    }
}

}  // namespace

double passage_share(GridKind kind) {
    return kind == GridKind::weave ? pipe_width : kind == GridKind::round ? 0.82 : 1;
}

double figure_size(Vec frame) {
    return std::clamp(std::min(frame.x, frame.y) / 11, 14.0, 46.0);
}

PuzzleLayout::PuzzleLayout(const CellMaze& maze, const Rect& frame) : box(bounds(maze).grown(0.1)) {
    const Rect walls = box;
    const Vec apart = centre(maze.grid(), maze.goal) - centre(maze.grid(), maze.start);
    const Vec onwards = std::abs(apart.x) > 3 * std::abs(apart.y)
                            ? apart / apart.length()
                            : Vec{0, apart.y < 0 ? -1.0 : 1.0};
    // The figures have a size on the page, and the room that they take changes the scale.
    for (int round = 0; round < 2; ++round) {
        const double size = figure_size(frame.size()) / Transform::fitting(box, frame).right.x;
        ends = {end_at(maze, maze.start, walls.centre(), -onwards, size),
                end_at(maze, maze.goal, walls.centre(), onwards, size)};
        box = walls;
        for (const End& end : ends)
            box = box | end.figure | Rect::around(end.door + end.out, Vec{size, size} / 3);
    }
    cell = Transform::fitting(box, frame).right.x;
}

}  // namespace ratrun
