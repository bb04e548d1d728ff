#include "generate/builder.hpp"

namespace ratrun {

void open_loops(MazeBuilder& builder, int share) {
    // Selection sampling: an exact number of walls, all equally likely, with no list of them.
    std::size_t standing = static_cast<std::size_t>(builder.width - 1) * (builder.height - 1);
    std::size_t wanted = (standing * share + 5000) / 10000;
    watched_by(builder.observer, [&](const auto& watch) {
        for (int y = 0; y < builder.height && wanted > 0; ++y) {
            for (int x = 0; x < builder.width; ++x) {
                const Point cell{x, y};
                for (const Point step : {directions[0], directions[1]}) {
                    if (!builder.contains(cell + step)) continue;
                    if (builder.grid.is_floor(tile_of_cell(cell) + step)) continue;
                    if (builder.random.below(standing--) >= wanted) continue;
                    builder.carve(cell, cell + step, watch);
                    --wanted;
                }
            }
            builder.pacer.tick(builder.width);
        }
    });
}

void open_loops(CellBuilder& builder, int share) {
    const CellMaze& maze = builder.maze;
    const auto can_open = [&](Point cell, int side, Point next) {
        return !maze.is_open(cell, side) && !maze.is_bridge(cell) && !maze.is_bridge(next);
    };
    std::uint64_t standing = 0;
    for_each_wall(builder.grid, [&](Point cell, int side, Point next) {
        standing += can_open(cell, side, next);
    });
    std::uint64_t wanted = (standing * share + 5000) / 10000;
    watched_by(builder.observer, [&](const auto& watch) {
        for_each_wall(builder.grid, [&](Point cell, int side, Point next) {
            builder.pacer.idle();
            if (!can_open(cell, side, next) || builder.random.below(standing--) >= wanted) return;
            builder.carve(cell, next, watch);
            --wanted;
        });
    });
}

}  // namespace ratrun
