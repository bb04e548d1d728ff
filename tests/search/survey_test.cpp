#include "search/survey.hpp"

#include "support/mazes.hpp"

namespace ratrun {
namespace {

TEST(Survey, CountsRegionsAndLoopsAsFloodingDoes) {
    for (unsigned seed = 0; seed < 300; ++seed) {
        const Maze maze = random_maze(seed, 12);
        Maze rest = maze;
        std::size_t regions = 0;
        std::size_t tiles = 0;
        std::size_t passages = 0;
        const int width = maze.grid.width();
        for (int i = 0; i < width * maze.grid.height(); ++i) {
            rest.start = {i % width, i / width};
            if (maze.grid.is_wall(rest.start)) continue;
            ++tiles;
            passages += maze.grid.is_floor(rest.start + Point{1, 0}) +
                        maze.grid.is_floor(rest.start + Point{0, 1});
            const std::vector<int> steps = flood(rest);
            regions +=
                std::all_of(steps.begin(), steps.begin() + i, [](int count) { return count < 0; });
        }
        const Survey found = survey(maze);
        EXPECT_EQ(found.regions, regions);
        EXPECT_EQ(found.loops, passages + regions - tiles);
    }
    EXPECT_EQ(survey(maze_of("S.G\n#.#")).dead_ends, 3);
}

}  // namespace
}  // namespace ratrun
