#include "design/maze_picker.hpp"

#include <random>
#include <set>

#include "generate/shape.hpp"
#include "maze/cell_bits.hpp"
#include "support/mazes.hpp"

namespace ratrun {
namespace {

/// The steps of someone who takes a random new way at each fork, and backs out of dead ends.
int steps_of_a_wanderer(const Maze& maze, std::mt19937& dice) {
    std::set<std::pair<int, int>> seen;
    std::vector<Point> trail{maze.start};
    int steps = 0;
    for (; !is_goal(maze, trail.back()); ++steps) {
        seen.emplace(trail.back().x, trail.back().y);
        std::vector<Point> ways;
        for (const Point step : steps_in_order) {
            const Point next = trail.back() + step;
            if (maze.grid.is_floor(next) && !seen.contains({next.x, next.y})) ways.push_back(next);
        }
        ways.empty() ? trail.pop_back() : trail.push_back(ways[dice() % ways.size()]);
    }
    return steps;
}

TEST(Difficulty, BandsAreHitOnEveryGridAndTheCodeGivesTheSameMaze) {
    std::unordered_set<std::uint64_t> made;
    for (const std::string& grid : grid_names()) {
        for (const std::string_view name : band_names) {
            const Challenge challenge = Challenge::named(name);
            const Puzzle puzzle =
                pick_maze({{.seed = 1, .grid = grid}, false, false}, challenge.waste(0, 1), made);
            const std::array<std::size_t, 4> least{0, 20, 120, 400};
            EXPECT_EQ(puzzle.band, challenge.band) << puzzle.code;
            EXPECT_GE(puzzle.difficulty.wasted, least.at(static_cast<int>(challenge.band)))
                << puzzle.code;
            EXPECT_GE(puzzle.difficulty.detour, challenge.band == Band::easy ? 1 : 2)
                << puzzle.code;
            EXPECT_EQ(generate_cells(parse_code(puzzle.code)), puzzle.cells) << puzzle.code;
        }
    }
}

TEST(Difficulty, BandsAreOrderedByTheEffortOfAnotherKindOfSolver) {
    std::mt19937 dice(1);
    std::unordered_set<std::uint64_t> made;
    int effort_before = 0;
    for (const std::string_view name : band_names) {
        int effort = 0;
        for (unsigned seed = 0; seed < 8; ++seed) {
            const Puzzle puzzle =
                pick_maze({{.seed = seed}, false, false}, Challenge::named(name).waste(0, 1), made);
            const Maze maze = generate(parse_code(puzzle.code));
            effort += steps_of_a_wanderer(maze, dice) + steps_of_a_wanderer(maze, dice);
        }
        EXPECT_GT(effort, 1.5 * effort_before) << name;
        effort_before = effort;
    }
}

TEST(Difficulty, ThePencilSeesShortDeadEndsAndTakesTheEasierEnd) {
    // Each end has a dead end of this depth, which leads straight at the other end.
    const auto wasted = [](int from_start, int from_goal) {
        const auto stub = [](int depth) {
            return std::string(depth, '.') + std::string(6 - depth, '#');
        };
        std::string right = stub(from_goal);
        std::ranges::reverse(right);
        const Maze maze = maze_of("S" + stub(from_start) + right + "G\n." + std::string(12, '#') +
                                  ".\n" + std::string(14, '.'));
        return difficulty_of(maze, *solve(maze)).wasted;
    };
    EXPECT_EQ(wasted(3, 3), 0);
    EXPECT_EQ(wasted(5, 3), 0);
    // It turns back as soon as the last three cells come into sight.
    EXPECT_EQ(wasted(4, 5), 2);
    EXPECT_EQ(wasted(5, 5), 4);
}

TEST(Difficulty, CountsWrongTurnsAndNotSize) {
    const Maze comb = maze_of("S......G\n#.#.##.#\n###.##.#\n###.####");
    const Difficulty met = difficulty_of(comb, *solve(comb));
    EXPECT_EQ(std::tuple(met.forks, met.deepest, met.score), std::tuple(3, 3, 3));
    const Maze corridor = generate({.width = 5000, .height = 1});
    EXPECT_EQ(difficulty_of(corridor, *solve(corridor)).band(), Band::easy);
}

TEST(Shapes, AnyScatterOfPiecesBecomesOnePerfectMaze) {
    for (unsigned seed = 0; seed < 150; ++seed) {
        Grid shape(14, 9);
        std::mt19937 dice(seed);
        for (int i = 2; i < 14 * 9; ++i) shape.set_wall({i % 14, i / 14}, dice() % 10 < seed % 10);
        const Maze maze = tiles_of(generate_in(
            [&](Point cell) { return shape.is_floor(cell); },
            {.width = 14, .height = 9, .seed = seed, .algorithm = generator_names()[seed % 9]}));
        ASSERT_EQ(extra_passages(maze), 0) << text_of(maze);
        for (int i = 0; i < 14 * 9; ++i)
            ASSERT_TRUE(shape.is_wall({i % 14, i / 14}) ||
                        maze.grid.is_floor({i % 14 * 2 + 1, i / 14 * 2 + 1}));
        EXPECT_GE(fewest_steps(maze), seed % 10 < 8 ? 24 : 2);
    }
}

}  // namespace
}  // namespace ratrun
