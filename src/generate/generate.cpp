#include <array>
#include <cmath>

#include "generate/builder.hpp"
#include "generate/farthest.hpp"
#include "generate/generators.hpp"
#include "maze/limits.hpp"
#include "maze/say.hpp"
#include "maze/words.hpp"

namespace ratrun {
namespace {

constexpr std::array table{
    Generator{"prim", prim},
    Generator{"prim-frontier", prim_frontier},
    Generator{"backtracker", backtracker},
    Generator{"kruskal", kruskal},
    Generator{"wilson", wilson},
    Generator{"eller", eller},
    Generator{"hunt-and-kill", hunt_and_kill},
    Generator{"division", division},
    Generator{"sidewinder", sidewinder},
};

/// Makes each of the rows from `first` on, two apart, floor at every `step`th tile inside the
/// border.
void open_rows(Grid& grid, int first, int step) {
    for (int x = 1; x < grid.width() - 1 && first < grid.height() - 1; x += step)
        GridBits::open(grid, {x, first});
    for (int y = first + 2; y < grid.height() - 1; y += 2)
        std::copy_n(GridBits::row(grid, first), GridBits::row_words(grid), GridBits::row(grid, y));
}

}  // namespace

Grid walled_cells(int width, int height) {
    Grid grid = solid_grid(2 * width + 1, 2 * height + 1);
    open_rows(grid, 1, 2);
    return grid;
}

Grid bare_posts(int width, int height) {
    Grid grid = solid_grid(2 * width + 1, 2 * height + 1);
    open_rows(grid, 1, 1);
    open_rows(grid, 2, 2);
    return grid;
}

std::span<const Generator> generators() {
    return table;
}

std::vector<std::string> generator_names() {
    return names_in(table);
}

int loop_share(double percent) {
    return static_cast<int>(std::lround(percent * 100));
}

void check_options(const GenerateOptions& options) {
    if (find_named(table, options.algorithm) == nullptr) {
        fail("unknown generator '{}'; choose from {}", excerpt(options.algorithm),
             listed(generator_names()));
    }
    const auto [shorter, longer] = std::minmax(options.width, options.height);
    if (shorter < 1 || longer < 2 || longer > limits::cells_a_side) {
        fail("the size {0}x{1} is impossible: the limits are 1x2 and {2}x{2} cells", options.width,
             options.height, limits::cells_a_side);
    }
    if (options.ends != "corners" && options.ends != "farthest")
        fail("unknown ends '{}'; choose from {}", excerpt(options.ends), "corners, farthest");
    if (std::isnan(options.loops) || options.loops < 0 || options.loops > 100) {
        fail("loops is a percentage from 0 to 100, not {}", options.loops);
    }
}

Maze generate(const GenerateOptions& options) {
    check_options(options);
    const int share = loop_share(options.loops);
    const std::size_t passes = share > 0 ? 2 : 1;
    MazeBuilder builder{options.width,
                        options.height,
                        walled_cells(options.width, options.height),
                        Random(options.seed),
                        Pacer(options.control, passes * options.width * options.height),
                        options.observer};
    find_named(table, options.algorithm)->run(builder);
    if (share > 0) open_loops(builder, share);
    Maze maze{std::move(builder.grid),
              tile_of_cell({0, 0}),
              {tile_of_cell({builder.width - 1, builder.height - 1})}};
    if (options.ends == "farthest") {
        maze.start = farthest_cell(maze.grid, maze.start, options.control);
        maze.goals[0] = farthest_cell(maze.grid, maze.start, options.control);
    }
    return maze;
}

}  // namespace ratrun
