#include <cmath>

#include "generate/builder.hpp"
#include "maze/say.hpp"
#include "maze/words.hpp"

namespace ratrun {
namespace {

struct Generator {
    std::string_view name;
    void (*on_any_grid)(AnyBuilder);
    void (*on_squares)(MazeBuilder&) = nullptr;  ///< For one that needs rows and columns.
};

/// The one table behind the commands, menus, tests and benchmarks.
constexpr std::array table{
    Generator{"prim", prim},
    Generator{"prim-frontier", prim_frontier},
    Generator{"backtracker", backtracker},
    Generator{"kruskal", kruskal},
    Generator{"wilson", wilson},
    Generator{"eller", nullptr, eller},
    Generator{"hunt-and-kill", hunt_and_kill},
    Generator{"division", nullptr, division},
    Generator{"sidewinder", nullptr, sidewinder},
};

/// Makes each of the rows from `first` on, two apart, floor at every `step`th tile inside the
/// border.
void open_rows(Grid& grid, int first, int step) {
    for (int x = 1; x < grid.width() - 1 && first < grid.height() - 1; x += step)
        GridBits::open(grid, {x, first});
    for (int y = first + 2; y < grid.height() - 1; y += 2)
        std::copy_n(GridBits::row(grid, first), GridBits::row_words(grid), GridBits::row(grid, y));
}

/// Chooses a weave's jumped cells. None is on the edge or beside another, so a jump always lands.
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

std::vector<std::string> generator_names() {
    return names_in(table);
}

int loop_share(double percent) {
    return static_cast<int>(std::lround(percent * 100));
}

std::vector<std::string> generators_for(GridKind kind) {
    std::vector<std::string> names;
    for (const Generator& row : table) {
        if (kind == GridKind::square || row.on_any_grid != nullptr) names.emplace_back(row.name);
    }
    if (kind == GridKind::square) std::ranges::copy(ground_names(), std::back_inserter(names));
    return names;
}

CellGrid grid_of(const GenerateOptions& options) {
    return {options.grid == "square" ? GridKind::square : grid_named(options.grid), options.width,
            options.height};
}

std::string spell_ends(Point start, Point goal) {
    return spell(start) + "-" + spell(goal);
}

GenerateOptions with_chosen_ends(GenerateOptions options) {
    if (options.ends != "random") return options;
    const CellGrid grid = grid_of(options);
    check_grid(grid);
    Random random(~options.seed);
    const std::uint32_t start = random.below(grid.count());
    const std::size_t gap = grid.count() > 1 ? 1 + random.below(grid.count() - 1) : 0;
    options.ends =
        spell_ends(grid.cell_numbered(start), grid.cell_numbered((start + gap) % grid.count()));
    return options;
}

std::pair<Point, Point> named_ends(const GenerateOptions& options) {
    if (options.ends == "corners" || options.ends == "farthest") {
        if (grid_of(options).kind == GridKind::round) return {{0, options.height - 1}, {0, 0}};
        return {{0, 0}, {options.width - 1, options.height - 1}};
    }
    std::vector<int> numbers;
    for (const std::string_view word : split(options.ends, ",-"))
        numbers.push_back(parse_number<int>(word).value_or(-1));
    numbers.resize(4);
    const std::pair<Point, Point> ends{{numbers[0], numbers[1]}, {numbers[2], numbers[3]}};
    if (options.ends != spell_ends(ends.first, ends.second))
        fail("unknown ends '{}'; choose from {}", excerpt(options.ends),
             "corners, random, farthest, X,Y-X,Y");
    return ends;
}

void check_options(const GenerateOptions& options) {
    const Generator* generator = find_named(table, options.algorithm);
    if (generator == nullptr && !is_ground(options))
        fail("unknown generator '{}'; choose from {}", excerpt(options.algorithm),
             listed(generators_for(GridKind::square)));
    const CellGrid grid = grid_of(options);
    if (grid.kind != GridKind::square &&
        (generator == nullptr || generator->on_any_grid == nullptr))
        fail("{} does not work on a {} grid; choose from {}", options.algorithm, name_of(grid.kind),
             listed(generators_for(grid.kind)));
    check_grid(grid);
    const auto [start, goal] = named_ends(options);
    for (const Point end : {start, goal}) {
        if (!grid.contains(end)) fail("this maze has no cell {}", end);
    }
    if (std::isnan(options.loops) || options.loops < 0 || options.loops > 100)
        fail("loops is a percentage from 0 to 100, not {}", options.loops);
    if (generator == nullptr && options.loops > 0)
        fail("{} takes no {}", options.algorithm, "loops");
    if (std::isnan(options.density) || options.density < 0 || options.density > 100)
        fail("density is a percentage from 0 to 100, not {}", options.density);
    if (options.density != GenerateOptions{}.density && lower_case(options.algorithm) != "scatter")
        fail("{} takes no {}", options.algorithm, "density");
}

Maze generate(const GenerateOptions& options) {
    check_options(options);
    if (!is_square(options))
        fail("a {} grid is not made of tiles; use generate_cells", options.grid);
    if (is_ground(options)) return generate_ground(options);
    const int share = loop_share(options.loops);
    const std::size_t passes = share > 0 ? 2 : 1;
    MazeBuilder builder{options.width,
                        options.height,
                        walled_cells(options.width, options.height),
                        Random(options.seed),
                        Pacer(options.control, passes * options.width * options.height),
                        options.observer};
    const Generator& generator = *find_named(table, options.algorithm);
    generator.on_any_grid != nullptr ? generator.on_any_grid(&builder)
                                     : generator.on_squares(builder);
    if (share > 0) open_loops(builder, share);
    const auto [start, goal] = named_ends(options);
    Maze maze{std::move(builder.grid), tile_of_cell(start), {tile_of_cell(goal)}};
    if (options.ends == "farthest") {
        maze.start = farthest_cell(maze.grid, maze.start, options.control);
        maze.goals[0] = farthest_cell(maze.grid, maze.start, options.control);
    }
    return maze;
}

CellMaze generate_cells(const GenerateOptions& options) {
    const CellGrid grid = grid_of(options);
    if (is_ground(options))
        fail("{} makes tiles, and no cells between thin walls", options.algorithm);
    if (grid.kind == GridKind::square) return cells_of(generate(options));
    check_options(options);
    CellBuilder builder{grid, CellMaze(grid), Random(options.seed),
                        Pacer(options.control, grid.count()), options.observer};
    if (grid.kind == GridKind::weave) choose_jumped_cells(builder);
    find_named(table, options.algorithm)->on_any_grid(&builder);
    if (grid.kind == GridKind::weave)
        watched_by(options.observer,
                   [&](const auto& watch) { attach_unused_cells(builder, watch); });
    if (const int share = loop_share(options.loops)) open_loops(builder, share);

    CellMaze maze = std::move(builder.maze);
    std::tie(maze.start, maze.goal) = named_ends(options);
    if (options.ends == "farthest") {
        maze.start = farthest_cell(maze, maze.start, options.control);
        maze.goal = farthest_cell(maze, maze.start, options.control);
    }
    return maze;
}

}  // namespace ratrun
