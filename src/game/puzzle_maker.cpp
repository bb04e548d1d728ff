#include "game/puzzle_maker.hpp"

#include <algorithm>

#include "maze/geometry.hpp"
#include "maze/grid_bits.hpp"
#include "maze/say.hpp"
#include "maze/words.hpp"

namespace ratrun {
namespace {

Point any_tile(const Grid& grid, Random& random) {
    return {static_cast<int>(random.below(grid.width())),
            static_cast<int>(random.below(grid.height()))};
}

bool is_empty(const Level& level, Point tile) {
    return level.symbol_at(tile) == '.' && std::ranges::none_of(level.patrols, passing(tile));
}

Point free_tile(const Level& level, Random& random) {
    while (true) {
        const Point tile = any_tile(level.maze.grid, random);
        if (level.symbol_at(tile) == '#' || is_empty(level, tile)) return tile;
    }
}

void add_patrol(Level& level, Random& random) {
    std::vector<Point> path{free_tile(level, random)};
    level.put(path[0], '.');
    for (std::size_t tries = 0, length = 3 + random.below(2); tries < 12 && path.size() < length;
         ++tries) {
        const Point next = path.back() + directions[random.below(4)];
        if (is_empty(level, next) && !is_among(path, next)) path.push_back(next);
    }
    level.patrols.push_back(to_and_fro(path));
}

Level random_board(const PuzzleRecipe& recipe, Random& random) {
    Level level{.maze = {Grid(recipe.size.x, recipe.size.y)}, .gather_all = true};
    level.maze.start = any_tile(level.maze.grid, random);
    for (std::size_t wall = 0; wall < area(level.maze.grid) / 4; ++wall)
        level.put(free_tile(level, random), '#');
    for (const char symbol : recipe.symbols)
        symbol == 'T' ? add_patrol(level, random) : level.put(free_tile(level, random), symbol);
    return level;
}

/// Flips a wall, or moves a piece or a patrol.
void vary(Level& level, Random& random) {
    const Point tile = any_tile(level.maze.grid, random);
    const char symbol = level.symbol_at(tile);
    const auto patrol = std::ranges::find_if(level.patrols, passing(tile));
    if (patrol != level.patrols.end()) {
        level.patrols.erase(patrol);
        add_patrol(level, random);
    } else if (symbol == '#' || symbol == '.') {
        level.put(tile, symbol == '#' ? '.' : '#');
    } else {
        level.put(free_tile(level, random), symbol);
        level.put(tile, '.');
    }
}

/// 0 if it has the depth that is wanted, and more the further it is from that.
int shortfall(const Depth& depth, const PuzzleRecipe& recipe) {
    if (depth.par < 0) return 1000;
    const auto outside = [](int value, int least, int most) {
        return std::abs(value - std::clamp(value, least, most));
    };
    return 8 * outside(depth.detours, recipe.least_detours, recipe.most_detours) +
           outside(depth.par, recipe.least_par, recipe.most_par);
}

int idle_pieces(const Level& level, int par, std::size_t most_positions) {
    return static_cast<int>(
        std::ranges::count_if(each_without_a_piece(level), [&](const Level& less) {
            const Depth depth = depth_of(less, most_positions);
            return depth.par == par || depth.positions > most_positions;
        }));
}

/// Floor that nothing can reach would only be something to puzzle over in vain.
void wall_up_pockets(Level& level) {
    Grid unseen = level.maze.grid;
    std::vector<Point> reached{level.maze.start};
    for (const Piece& piece : pieces)
        std::ranges::copy(level.*piece.places, std::back_inserter(reached));
    for (const Beat& beat : level.patrols) reached.push_back(beat[0]);
    while (!reached.empty()) {
        const Point tile = reached.back();
        reached.pop_back();
        if (unseen.is_wall(tile)) continue;
        unseen.set_wall(tile);
        for (const Point step : directions) reached.push_back(tile + step);
    }
    for (int y = 0; y < unseen.height(); ++y) {
        for (int x = 0; x < unseen.width(); ++x) {
            if (unseen.is_floor({x, y})) level.put({x, y}, '#');
        }
    }
}

/// Without the rows and columns at its edges that are all wall.
Level cropped_level(const Level& level) {
    std::vector<Point> used;
    GridBits::for_each(level.maze.grid, [&](Point tile) { used.push_back(tile); });
    const Point low{std::ranges::min(used, {}, &Point::x).x, used.front().y};
    const Point high{std::ranges::max(used, {}, &Point::x).x, used.back().y};
    Level cropped{
        .maze = {solid_grid(high.x - low.x + 1, high.y - low.y + 1), level.maze.start - low},
        .gather_all = true};
    cropped.maze.grid.set_wall(cropped.maze.start, false);
    for (const Point tile : used) cropped.put(tile - low, level.symbol_at(tile));
    cropped.patrols = level.patrols;
    for (Beat& beat : cropped.patrols) {
        for (Point& tile : beat) tile = tile - low;
    }
    return cropped;
}

PuzzleRecipe recipe_for(Grade grade, Random& random) {
    const auto any_of = [&](std::string_view sets) {
        const std::vector<std::string_view> all = split(sets, " ");
        return std::string(all[random.below(all.size())]);
    };
    if (grade == Grade::easy)
        return {{5, 5}, any_of("GH GHO GF GP GC GB_= GHB GPB GT"), 1, 2, 9, 20};
    if (grade == Grade::medium)
        return {{6, 6}, any_of("GHO GFO GFB GPB GPP GC_= GH_= GGC GGF GPT"), 2, 3, 17, 32};
    return {{7, 7}, any_of("GF GGF GFO GGH GGHO GF_= GFB GPP GGPO GC_= GFP"), 4, 9, 28, 60};
}

}  // namespace

std::optional<Level> climb_to_puzzle(const PuzzleRecipe& recipe, Random& random, int steps) {
    Level best = random_board(recipe, random);
    int best_fault = INT32_MAX;
    for (int step = 0; step < steps; ++step) {
        Level level = best;
        for (std::uint32_t changes = 1 + random.below(3); changes > 0; --changes)
            vary(level, random);
        const Depth depth = depth_of(level, recipe.most_positions);
        int fault = shortfall(depth, recipe);
        // This is the slow part, so it is done only for a level that might be kept.
        if (fault <= best_fault && depth.par >= 0)
            fault += 5 * idle_pieces(level, depth.par, 2 * recipe.most_positions);
        if (fault > best_fault) continue;
        best = std::move(level);
        best_fault = fault;
        if (fault > 0) continue;
        wall_up_pockets(best);
        return cropped_level(best);
    }
    return std::nullopt;
}

Grade grade_named(std::string_view name) {
    const auto found = std::ranges::find(grade_names, lower_case(name));
    if (found == grade_names.end())
        fail("unknown difficulty '{}'; choose from {}", excerpt(name), "easy, medium, hard");
    return static_cast<Grade>(found - grade_names.begin());
}

Level make_puzzle(Grade grade, std::uint64_t seed, const Control& control) {
    Random random(seed);
    while (!control.stop.stop_requested()) {
        if (std::optional<Level> level = climb_to_puzzle(recipe_for(grade, random), random, 900))
            return std::move(*level);
    }
    throw Stopped();
}

}  // namespace ratrun
