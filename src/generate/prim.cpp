// Prim's algorithm, as in the textbooks and the Lab: pick a random listed cell; open the wall to a
// random unvisited neighbour and list that one, or drop the cell if it has none.
//
// This form runs whenever someone is watching; prim_tuned.cpp makes the same mazes, faster.

#include "generate/builder.hpp"
#include "generate/prim_dice.hpp"

namespace ratrun {
namespace {

void grow(auto& builder, const auto& watch) {
    PrimDice dice(builder.random);
    CellSet visited(builder);
    std::vector<Point> checklist;
    const auto list = [&](Point cell, Point from) {
        visited.insert(cell);
        checklist.push_back(cell);
        watch(builder.event(EventKind::open, cell, from));
    };

    list({0, 0}, {0, 0});
    std::vector<Point> unvisited;
    while (!checklist.empty()) {
        const auto [pick, die] = dice.roll(checklist.size());
        const Point cell = checklist[pick];
        watch(builder.event(EventKind::take, cell, cell));

        unvisited.clear();
        for (int side = 0; side < builder.sides(cell); ++side) {
            const Point next = builder.beside(cell, side);
            if (builder.contains(next) && !visited.contains(next)) unvisited.push_back(next);
        }
        if (unvisited.empty()) {
            checklist[pick] = checklist.back();
            checklist.pop_back();
            watch(builder.event(EventKind::drop, cell, cell));
        } else {
            const Point neighbour = unvisited[dice.one_of(unvisited.size(), die)];
            builder.carve(cell, neighbour, watch);
            list(neighbour, cell);
        }
    }
}

}  // namespace

void prim(AnyBuilder any) {
    const auto run = [](auto* builder) {
        builder->observer ? grow(*builder, builder->observer) : prim_tuned(*builder);
    };
    std::visit(run, any);
}

}  // namespace ratrun
