// Prim's algorithm, as in the textbooks and the Lab: pick a random listed cell; open the wall to a
// random unvisited neighbour and list that one, or drop the cell if it has none.
//
// This form runs whenever someone is watching. prim_tuned.cpp makes the same mazes, faster.

#include "generate/builder.hpp"
#include "generate/generators.hpp"
#include "generate/prim_dice.hpp"

namespace ratrun {
namespace {

void grow(MazeBuilder& builder, const Observer& watch) {
    PrimDice dice(builder.random);
    CellSet visited(builder);
    std::vector<Point> checklist;
    const auto list = [&](Point cell, Point from) {
        visited.insert(cell);
        checklist.push_back(cell);
        watch({EventKind::open, tile_of_cell(cell), tile_of_cell(from)});
    };

    list({0, 0}, {0, 0});
    std::vector<Point> unvisited;
    while (!checklist.empty()) {
        const auto [pick, die] = dice.roll(checklist.size());
        const Point cell = checklist[pick];
        watch(cell_event(EventKind::take, cell));

        unvisited.clear();
        for (const Point step : directions) {
            if (builder.contains(cell + step) && !visited.contains(cell + step))
                unvisited.push_back(cell + step);
        }
        if (unvisited.empty()) {
            checklist[pick] = checklist.back();
            checklist.pop_back();
            watch(cell_event(EventKind::drop, cell));
        } else {
            const Point neighbour = unvisited[die % unvisited.size()];
            builder.carve(cell, neighbour, watch);
            list(neighbour, cell);
        }
    }
}

}  // namespace

void prim(MazeBuilder& builder) {
    builder.observer ? grow(builder, builder.observer) : prim_tuned(builder);
}

}  // namespace ratrun
