#include "support/mazes.hpp"

namespace ratrun {
namespace {

TEST(Grounds, TheEndsAreJoinedAtEverySizeAndTheCodeGivesTheSameAgain) {
    for (const std::string& name : ground_names()) {
        for (int seed = 0; seed < 150; ++seed) {
            const GenerateOptions recipe{.width = 2 + seed % 37,
                                         .height = 1 + seed % 23,
                                         .seed = static_cast<std::uint64_t>(seed),
                                         .algorithm = name,
                                         .ends = seed % 2 == 0 ? "corners" : "farthest"};
            const Maze maze = generate(recipe);
            ASSERT_EQ(maze.grid.width(), recipe.width);
            ASSERT_GT(fewest_steps(maze), 0) << to_code(recipe);
            ASSERT_EQ(generate(parse_code(to_code(recipe))), maze);
        }
    }
}

TEST(Grounds, DensityIsTheShareOfWalls) {
    const std::string text =
        text_of(generate({.width = 100, .height = 100, .algorithm = "scatter", .density = 12}));
    EXPECT_NEAR(std::ranges::count(text, '#'), 1200, 120);
}

}  // namespace
}  // namespace ratrun
