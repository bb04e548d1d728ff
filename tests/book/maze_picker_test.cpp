#include "book/maze_picker.hpp"

#include <random>
#include <set>

#include "generate/shape.hpp"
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

TEST(Difficulty, BandsAreHitAndOrderedByTheEffortOfASimulatedSolver) {
    std::mt19937 dice(1);
    for (const char* algorithm : {"prim", "backtracker", "kruskal"}) {
        MazePicker picker({{.seed = 1, .algorithm = algorithm}, false});
        int effort_before = 0;
        for (const std::string_view name : band_names) {
            const Challenge challenge = Challenge::named(name);
            int effort = 0;
            for (int i = 0; i < 8; ++i) {
                const Puzzle puzzle = picker.next(challenge.score(0, 1));
                EXPECT_EQ(puzzle.difficulty.band(), challenge.band) << puzzle.code;
                effort +=
                    steps_of_a_wanderer(puzzle.maze, dice) + steps_of_a_wanderer(puzzle.maze, dice);
            }
            EXPECT_GT(effort, 1.5 * effort_before) << algorithm << ' ' << name;
            effort_before = effort;
        }
    }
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
        const Maze maze =
            generate_in(shape, {.seed = seed, .algorithm = generator_names()[seed % 9]});
        ASSERT_EQ(extra_passages(maze), 0) << text_of(maze);
        for (int i = 0; i < 14 * 9; ++i)
            ASSERT_TRUE(shape.is_wall({i % 14, i / 14}) ||
                        maze.grid.is_floor({i % 14 * 2 + 1, i / 14 * 2 + 1}));
        EXPECT_GE(fewest_steps(maze), seed % 10 < 8 ? 24 : 2);
    }
}

}  // namespace
}  // namespace ratrun
