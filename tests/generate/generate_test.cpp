#include "support/mazes.hpp"

namespace ratrun {
namespace {

double dead_end_share(const std::string& algorithm) {
    constexpr int side = 300;
    const Maze maze = generate({side, side, 1, algorithm});
    int dead_ends = 0;
    for (int i = 0; i < side * side; ++i) {
        const Point cell{i % side * 2 + 1, i / side * 2 + 1};
        dead_ends += std::ranges::count_if(steps_in_order, [&](Point step) {
                         return maze.grid.is_floor(cell + step);
                     }) == 1;
    }
    return 100.0 * dead_ends / (side * side);
}

TEST(Generate, EveryMazeIsPerfectAtEverySize) {
    for (const std::string& algorithm : generator_names()) {
        for (const int width : {1, 2, 3, 7, 31, 32, 64}) {
            for (const int height : {1, 2, 5, 33}) {
                if (width * height == 1) continue;
                const GenerateOptions options{width, height, 1U * width * height, algorithm};
                const Maze maze = generate(options);
                EXPECT_EQ(extra_passages(maze), 0) << to_code(options);
                EXPECT_EQ(std::ranges::count_if(flood(maze), [](int steps) { return steps >= 0; }),
                          2 * width * height - 1);
                EXPECT_EQ(maze.start, (Point{1, 1}));
                EXPECT_THAT(maze.goals, testing::ElementsAre(Point{2 * width - 1, 2 * height - 1}));
            }
        }
    }
}

TEST(Generate, EachAlgorithmHasItsShareOfDeadEnds) {
    EXPECT_NEAR(dead_end_share("prim"), 27.7, 0.5);
    EXPECT_NEAR(dead_end_share("prim-frontier"), 35.6, 0.5);
    EXPECT_NEAR(dead_end_share("backtracker"), 10, 0.5);
    EXPECT_NEAR(dead_end_share("kruskal"), 30.6, 0.5);
    EXPECT_NEAR(dead_end_share("wilson"), 29.5, 0.5);
    EXPECT_NEAR(dead_end_share("hunt-and-kill"), 9.5, 1);
    EXPECT_NEAR(dead_end_share("sidewinder"), 27.7, 1);
}

TEST(Generate, LoopsOpenThatShareOfTheRemainingWalls) {
    for (const int percent : {1, 10, 50, 100}) {
        EXPECT_EQ(extra_passages(
                      generate({.width = 11, .height = 21, .seed = 3, .loops = 1.0 * percent})),
                  2 * percent);
    }
}

TEST(Generate, WatchingChangesNothing) {
    for (const std::string& algorithm : generator_names()) {
        int events = 0;
        EXPECT_EQ(generate({30, 40, 5, algorithm, 10, [&](const Event&) { ++events; }}),
                  generate({30, 40, 5, algorithm, 10}));
        EXPECT_GT(events, 500) << algorithm;
    }
}

TEST(Generate, ReportsProgressAndStops) {
    for (const std::string& algorithm : generator_names()) {
        std::stop_source source;
        const Control control{source.get_token(), [&](double done) {
                                  EXPECT_TRUE(done >= 0 && done <= 1 && source.request_stop());
                              }};
        EXPECT_THROW((void)generate(
                         {.width = 600, .height = 600, .algorithm = algorithm, .control = control}),
                     Stopped)
            << algorithm;
    }
}

TEST(Generate, TheTextbookAndTunedPrimMakeTheSameMazes) {
    for (unsigned seed = 0; seed < 300; ++seed) {
        GenerateOptions recipe{1 + static_cast<int>(seed * 7 % 90), 2 + static_cast<int>(seed % 70),
                               seed, "prim", 10.0 * (seed % 3)};
        const Maze tuned = generate(recipe);
        recipe.observer = [](const Event&) {};
        ASSERT_EQ(generate(recipe), tuned) << to_code(recipe);
    }
}

TEST(Generate, WilsonIsUniformOverTheSpanningTrees) {
    constexpr int trees = 192;
    constexpr int each = 100;
    std::map<std::string, int> seen;
    for (unsigned seed = 0; seed < trees * each; ++seed)
        ++seen[text_of(generate({3, 3, seed, "wilson"}))];
    EXPECT_EQ(seen.size(), trees);
    double chi_squared = 0;
    for (const auto& [maze, times] : seen)
        chi_squared += 1.0 * (times - each) * (times - each) / each;
    EXPECT_LT(chi_squared, 257);  // the 0.1% point for 191 degrees of freedom
}

TEST(Generate, SidewinderNeverNeedsToGoDownToReachTheTop) {
    const Grid grid = generate({40, 40, 1, "sidewinder"}).grid;
    for (int y = 3; y < grid.height(); y += 2) {
        int ways_up = 0;
        for (int x = 1; x < grid.width(); ++x) {
            ways_up += grid.is_floor({x, y - 1});
            if (grid.is_wall({x, y})) {
                ASSERT_EQ(std::exchange(ways_up, 0), 1);
            }
        }
    }
}

TEST(Generate, DivisionHasAWallRightAcrossWithOneGap) {
    const Grid grid = generate({41, 40, 1, "division"}).grid;
    int fewest_gaps = grid.height();
    for (int x = 2; x < grid.width() - 1; x += 2) {
        int gaps = 0;
        for (int y = 0; y < grid.height(); ++y) gaps += grid.is_floor({x, y});
        fewest_gaps = std::min(fewest_gaps, gaps);
    }
    EXPECT_EQ(fewest_gaps, 1);
}

TEST(Generate, EllerFinishesEachRowBeforeTheNext) {
    int row = 0;
    (void)generate({20, 20, 1, "eller", 0, [&](const Event& event) {
                        EXPECT_LE(std::exchange(row, event.from.y), event.from.y);
                    }});
    EXPECT_EQ(row, 39);
}

}  // namespace
}  // namespace ratrun
