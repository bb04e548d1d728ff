// What people put above and below a grid.

#include "formats/terrain.hpp"
#include "maze/grid_bits.hpp"
#include "maze/random.hpp"
#include "support/mazes.hpp"

namespace ratrun {
namespace {

using testing::HasSubstr;

TEST(Block, NoHeaderOrTrailerChangesTheGrid) {
    const std::vector<std::string> asides{"",
                                          "My first maze\n",
                                          "sep=,\n",
                                          "<layer id=\"1\" name=\"Ground\">\n<data>\n",
                                          "sky ./art/sky.png\n\nF 40,50,60\n",
                                          "(5,7)\n(13,5)\n",
                                          "Start: 1, 1\nGoal: 5, 5\n",
                                          "===========\n"};
    for (unsigned seed = 0; seed < 4; ++seed) {
        const Maze maze = generate({7, 4, seed});
        for (const char* format : {"text", "digits", "csv", "symbols"}) {
            for (const std::string& above : asides) {
                for (const std::string& below : asides) {
                    const std::string text =
                        std::string(above).append(text_of(maze, {format})).append(below);
                    ASSERT_EQ(error_of([&] { EXPECT_EQ(maze_of(text).grid, maze.grid) << text; }),
                              "no error")
                        << text;
                }
            }
        }
    }
}

TEST(Block, ADrawingMayHaveATrailerToo) {
    const Maze maze = generate({5, 4, 1});
    const Reading reading = read_maze(text_of(maze, {"walls"}) + "Solved in 14 steps\n");
    EXPECT_EQ(reading.maze.grid, maze.grid);
    EXPECT_EQ(reading.assumed.at(0).key, "trailer");
}

TEST(Block, WhatIsInDoubtIsAskedAndTheAdviceWorks) {
    const std::string room = "1 1 1 1 1\n1 0 0 0 1\n1 0 1 0 1\n1 1 1 1 1\n";
    const ReadOptions ends{.from = Point{1, 2}, .to = Point{3, 2}};
    struct Case {
        std::string text;
        std::string advice;
        ReadOptions followed;
        std::string wall{};
    };
    for (const Case& each : std::vector<Case>{
             {room + "2,1\n2,3\n", "[ends=]", ends},
             {"2 1\n2 3\n4 5\n" + room, "[ends=]", ends},
             {room + "start = (2, 1)\n", "[ends=]", ends},
             {"11111\n10001\n10171\n11111\n", "[ends=]", {ends.from, ends.to, "1"}, "1"}}) {
        EXPECT_THAT(error_of([&] { (void)read_maze(each.text, {.wall = each.wall}); }),
                    HasSubstr(each.advice))
            << each.text;
        EXPECT_EQ(fewest_steps(read_maze(each.text, each.followed).maze), 4) << each.text;
    }
    const std::string costs = "3\n171\n161\n111\n";
    EXPECT_THAT(error_of([&] { maze_of(costs); }), HasSubstr("[costs=]"));
    EXPECT_EQ(read_costs(costs).costs.at({1, 1}), 6);
}

TEST(Block, WhatMayBeARowIsNeverDropped) {
    for (const auto& [text, cause] : std::map<std::string, std::string>{
             {"0 0 1 0 0 0\n0 1 0 0 0 0\n0 0", "uneven"},
             {"S..#\n.#..\n...G\nSolution\nSoo#\n.#oo\n...G", "no row of the grid"},
             {"9,5,3\n10,?,10\n12,5,6", "'?' is no cell"},
             {"[4,6]\n(0,1)\n(5,3)\n(2,0,1,2)", "rectangles"}})
        EXPECT_THAT(error_of([given = text] { maze_of(given); }), HasSubstr(cause)) << text;
    EXPECT_EQ(
        read_maze("10x00\n00100\n00000", {.from = Point{1, 0}, .to = Point{4, 2}, .wall = "1"})
            .maze.grid.height(),
        3);
}

TEST(Block, BlankFloorCostsNoRow) {
    for (const auto& [text, height] :
         std::map<std::string, int>{{"1111111\n1S 1 G1\n1  1  1\n1     1\n11111 1", 5},
                                    {"2,,,,\n1,1,1,1,\n,,,,\n,1,1,1,1\n,,,,3", 5},
                                    {"5\nS    \n ##  \n   # \n #   \n    G", 5}})
        EXPECT_EQ(maze_of(text).grid.height(), height) << text;
    EXPECT_EQ(read_maze("-----\nS.#.G\n..#..", {.wall = "#"}).maze.grid.height(), 3);
    EXPECT_THROW(maze_of("3\nW, A, W, W\nW, ., ., W\nW, W, W, B"), Error);
    for (const char* slip : {"1 3 1\n1 5 1\n4 2 1\n7 8", "S 1 1 1\n1 l 9 1\n9 9 9 G"})
        EXPECT_THROW((void)read_costs(slip), Error) << slip;
}

TEST(Block, EveryTableOfCostsIsReadBackWhole) {
    for (unsigned seed = 0; seed < 1500; ++seed) {
        const Maze maze = random_maze(seed, 8);
        if (maze.start == maze.goals[0]) continue;
        Terrain terrain;
        GridBits::for_each(maze.grid, [&](Point tile) {
            terrain.paint(maze.grid, tile, 1 + scramble(seed + tile.x * 9 + tile.y) % 9);
        });
        const std::string text = terrain_text(maze, terrain);
        const CostReading read = read_costs(text);
        ASSERT_EQ(read.reading.maze, maze) << text;
        ASSERT_EQ(Terrain::of(read.costs).fitted_to(maze), terrain.fitted_to(maze)) << text;
        // Without its title it may be refused, but never cut.
        if (maze.grid.width() > 2)
            error_of([&] {
                ASSERT_EQ(read_costs(text.substr(text.find('\n'))).reading.maze, maze) << text;
            });
    }
}

TEST(Walls, AFrameOfAnotherNumberIsWall) {
    EXPECT_EQ(text_of(maze_of("4 4 4 4 4\n4 0 1 0 4\n4 0 0 0 4\n4 4 4 4 4")),
              "#####\n#S#.#\n#..G#\n#####\n");
}

TEST(Walls, ASealedRoomDoesNotMakeZeroTheFloor) {
    for (unsigned seed = 0; seed < 30; ++seed) {
        Maze maze = generate({6, 5, seed, "kruskal", 30});
        for (int y = 0; y < maze.grid.height(); ++y) maze.grid.set_wall({6, y});
        maze.grid.set_wall({2, 2}, false);
        std::string text = text_of(maze, {"digits"});
        for (char& digit : text) digit = digit == '0' ? '1' : digit == '1' ? '0' : digit;
        const std::string error =
            error_of([&] { EXPECT_EQ(maze_of(text).grid, maze.grid) << text; });
        EXPECT_THAT(error, testing::AnyOf("no error", HasSubstr("[wall=0]")));
    }
}

TEST(Micromouse, HasTheSameEndsInEveryFormat) {
    Maze maze = generate({16, 16, 3});
    std::string list;
    for (int x = 0; x < 16; ++x) {
        for (int y = 0; y < 16; ++y) {
            list += std::to_string(x) + ' ' + std::to_string(y);
            for (const Point side : {Point{0, -1}, {1, 0}, {0, 1}, {-1, 0}})
                list += maze.grid.is_wall(tile_of_cell({x, 15 - y}) + side) ? " 1" : " 0";
            list += '\n';
        }
    }
    std::string drawing = text_of(maze, {"walls"});
    for (char& letter : drawing)
        letter = letter == '+' ? 'o' : letter == 'S' || letter == 'G' ? ' ' : letter;
    maze = {maze.grid, {1, 31}, {{15, 15}, {17, 15}, {15, 17}, {17, 17}}, Unit::cell};
    EXPECT_EQ(maze_of(list), maze);
    EXPECT_EQ(maze_of(drawing), maze);
}

}  // namespace
}  // namespace ratrun
