// Wilson's algorithm: walk at random from a cell outside the maze, erasing each loop as it forms,
// until the walk meets the maze; then add the walk. Every possible maze is equally likely.

#include "generate/builder.hpp"

namespace ratrun {

void wilson(AnyBuilder any) {
    enum class Place : std::uint8_t { outside, on_walk, in_maze };
    build_with(any, [](auto& builder, const auto& watch) {
        std::vector<Place> places(builder.cell_count());
        const auto place = [&](Point cell) -> Place& { return places[builder.number(cell)]; };
        const Point centre = builder.middle();
        place(centre) = Place::in_maze;
        watch(builder.event(EventKind::take, centre, centre));

        std::vector<Point> walk;
        const auto advance = [&](Point cell) {
            watch(builder.event(EventKind::advance, cell, walk.empty() ? cell : walk.back()));
            place(cell) = Place::on_walk;
            walk.push_back(cell);
        };
        builder.for_each_cell([&](Point first) {
            if (place(first) == Place::in_maze) return;
            advance(first);
            while (!walk.empty()) {
                builder.pacer.idle();
                Point next =
                    builder.beside(walk.back(), builder.random.below(builder.sides(walk.back())));
                if (!builder.contains(next)) continue;
                if (place(next) == Place::outside) {
                    advance(next);
                } else if (place(next) == Place::on_walk) {
                    for (; walk.back() != next; walk.pop_back()) {
                        place(walk.back()) = Place::outside;
                        watch(builder.event(EventKind::retreat, walk.back(), walk.back()));
                    }
                } else {
                    for (; !walk.empty(); walk.pop_back()) {
                        builder.carve(next, walk.back(), watch);
                        next = walk.back();
                        place(next) = Place::in_maze;
                    }
                }
            }
        });
    });
}

}  // namespace ratrun
