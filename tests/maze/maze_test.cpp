#include "maze/words.hpp"
#include "support/mazes.hpp"

namespace ratrun {
namespace {

using testing::HasSubstr;

TEST(Numbers, AreReadAsTheCompilerReadsThem) {
    const std::map<std::string, double> numbers{{"0", 0},
                                                {"12.35", 12.35},
                                                {"-.5", -.5},
                                                {"100", 100},
                                                {"1.", 1},
                                                {"0.07", 0.07},
                                                {"1.000000000000000000e+00", 1},
                                                {"25E-3", 25E-3},
                                                {"0.0", 0}};
    for (const auto& [text, number] : numbers)
        EXPECT_EQ(parse_number<double>(text), number) << text;
    for (const char* text : {"", ".", "-", "1.2.3", "1e", "e1", "1,5", "nan", "1e999", " 1"})
        EXPECT_EQ(parse_number<double>(text), std::nullopt) << text;
}

TEST(Grid, KeepsEachTileAcrossWordBoundaries) {
    Grid grid(130, 2);
    for (const int x : {0, 63, 64, 129}) grid.set_wall({x, 1});
    for (int x = 0; x < 130; ++x) {
        EXPECT_TRUE(grid.is_floor({x, 0}));
        EXPECT_EQ(grid.is_wall({x, 1}), x == 0 || x == 63 || x == 64 || x == 129) << x;
    }
    grid.fill(true);
    EXPECT_TRUE(grid.is_wall({5, 0}));
    grid.fill(false);
    EXPECT_EQ(grid, Grid(130, 2));
}

TEST(Grid, IsWallOutsideAndRefusesImpossibleSizes) {
    Grid grid(2, 2);
    for (const Point p : {Point{-1, 0}, {2, 0}, {0, 2}}) EXPECT_TRUE(grid.is_wall(p));
    EXPECT_THAT(error_of([&] { grid.set_wall({2, 0}); }), HasSubstr("2,0 is outside"));
    EXPECT_THROW(Grid(0, 1), Error);
    EXPECT_THROW(Grid(1, max_side + 1), Error);
}

TEST(Maze, IsSetTileByTile) {
    Maze maze{Grid(3, 1)};
    maze.set({1, 0}, Tile::wall);
    maze.set({2, 0}, Tile::goal);
    EXPECT_EQ(text_of(maze), "S#G\n");
    maze.set({1, 0}, Tile::start);
    EXPECT_EQ(text_of(maze, {"digits"}), "0 2 3\n");
    EXPECT_EQ(maze.tile({2, 0}), Tile::goal);
    EXPECT_THROW(maze.set({-1, 0}, Tile::wall), Error);
}

}  // namespace
}  // namespace ratrun
