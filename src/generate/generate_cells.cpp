#include "generate/builder.hpp"
#include "generate/farthest.hpp"
#include "generate/generators.hpp"
#include "maze/words.hpp"

namespace ratrun {
namespace {

/// None is on the edge or beside another, so that a jump always lands.
void choose_jumped_cells(CellBuilder& builder) {
    builder.jumped.resize(builder.cell_count());
    for (int y = 1; y + 1 < builder.grid.height; ++y) {
        for (int x = 1; x + 1 < builder.grid.width; ++x)
            builder.jumped[builder.number({x, y})] = !builder.is_jumped({x - 1, y}) &&
                                                     !builder.is_jumped({x, y - 1}) &&
                                                     builder.random.coin();
    }
}

void attach_unused_cells(CellBuilder& builder, const auto& watch) {
    builder.grid.for_each([&](Point cell) {
        if (CellBits::open_sides(builder.maze, cell) == 0)
            builder.carve(cell + directions[builder.random.below(4)], cell, watch);
    });
}

/// As `open_loops` does. A bridge keeps its sides.
void open_cell_loops(CellBuilder& builder, int share, const auto& watch) {
    const CellMaze& maze = builder.maze;
    const auto can_open = [&](Point cell, int side, Point next) {
        return !maze.is_open(cell, side) && !maze.is_bridge(cell) && !maze.is_bridge(next);
    };
    std::uint64_t standing = 0;
    for_each_wall(builder.grid, [&](Point cell, int side, Point next) {
        standing += can_open(cell, side, next);
    });
    std::uint64_t wanted = (standing * share + 5000) / 10000;
    for_each_wall(builder.grid, [&](Point cell, int side, Point next) {
        builder.pacer.idle();
        if (!can_open(cell, side, next) || builder.random.below(standing--) >= wanted) return;
        builder.carve(cell, next, watch);
        --wanted;
    });
}

}  // namespace

CellMaze generate_cells(const GenerateOptions& options) {
    const CellGrid grid = grid_of(options);
    if (grid.kind == GridKind::square) return cells_of(generate(options));
    check_options(options);
    CellBuilder builder{grid, CellMaze(grid), Random(options.seed),
                        Pacer(options.control, grid.count()), options.observer};
    if (grid.kind == GridKind::weave) choose_jumped_cells(builder);
    find_named(generators(), options.algorithm)->run_on_cells(builder);
    watched_by(options.observer, [&](const auto& watch) {
        if (grid.kind == GridKind::weave) attach_unused_cells(builder, watch);
        if (const int share = loop_share(options.loops)) open_cell_loops(builder, share, watch);
    });

    CellMaze maze = std::move(builder.maze);
    std::tie(maze.start, maze.goal) = named_ends(options);
    if (options.ends == "farthest") {
        maze.start = farthest_cell(maze, maze.start, options.control);
        maze.goal = farthest_cell(maze, maze.start, options.control);
    }
    return maze;
}

}  // namespace ratrun
