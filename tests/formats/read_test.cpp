#include "formats/text/moving_ai.hpp"
#include "support/mazes.hpp"

namespace ratrun {
namespace {

using testing::HasSubstr;

std::string replaced(std::string text, std::string_view old, std::string_view with) {
    for (auto at = text.find(old); at != std::string::npos; at = text.find(old, at + with.size()))
        text.replace(at, old.size(), with);
    return text;
}

/// A text as other editors and people would have saved it.
std::vector<std::string> resaved(const std::string& text) {
    return {text,
            "\xEF\xBB\xBF" + text,
            replaced(text, "\n", "\r\n"),
            replaced(text, "\n", "\r"),
            replaced(text, "\n", "\n\n"),
            replaced(text, "\n", "  \n"),
            "\n\n" + text + "\n\n\n",
            "Bob's second maze (hard)\n" + text,
            "我的迷宫\n\n" + text};
}

TEST(Reading, EveryDialectGivesTheSameMaze) {
    const Maze expected = maze_of("S.#.\n#...\n..#G\n");
    for (
        const std::string dialect :
        {"s.*.\n*...\n..*e\n",
         "A X\nX\n  XB\n",
         "S _ █ _\n█ _ _ _\n_ _ █ F\n",
         "🐭⬜🧱⬜\n🐱⬜⬜⬜\n⬜⬜⬛🧀\n",
         "□□■□\n■□□□\n□□■□\n",
         "0010\n1000\n0010\n",
         "2\t0\t1\t0\n1\t0\t0\t0\n0\t0\t1\t3\n",
         "S,0,1,0,\n1,0,0,0,\n0,0,1,G,\n",
         "0，0，1，0\n1，0，0，0\n0，0，1，0\n",
         "\"0\";\"0\";\"1\";\"0\"\n\"1\";\"0\";\"0\";\"0\"\n\"0\";\"0\";\"1\";\"0\"\n",
         "3 4\n0 0 1 0\n1 0 0 0\n0 0 1 0\n",
         "4 3\n0 0\n3 2\n0 0 1 0\n1 0 0 0\n0 0 1 0\n",
         "0.0e+00 0.0e+00 1.0e+00 0.0e+00\n1.0e+00 0.0e+00 0.0e+00 0.0e+00\n0.0e+00 0.0e+00 1.0e+00 0.0e+00\n",
         "maze = [  # one is wall\n  [0, 0, 1, 0],  # top\n  [1, 0, 0, 0],\n  [0, 0, 1, 0],\n]\nprint(len(maze))\n",
         "{\"name\": \"mine\", \"grid\": [[0,0,1,0],[1,0,0,0],[0,0,1,0]]}\n",
         "[\n [\n  0,\n  0,\n  1,\n  0\n ],\n [1,0,0,0],\n [0,0,1,0]\n]\n",
         "int maze[3][4] = { /* {1} */\n {0,0,1,0}, // top\n {1,0,0,0},\n {0,0,1,0}};\n",
         "char[][] m = new char[][] {\n{'S',' ','#',' '},\n{'#',' ',' ',' '},\n{' ',' ','#','E'}};\n",
         "rows = [\n\"S.#.\",\n\"#...\",\n\"..#G\"]\n",
         "[[0. 0. 1. 0.]\n [1. 0. 0. 0.]\n [0. 0. 1. 0.]]\n",
         "array([[0, 0, 1, 0],\n       [1, 0, 0, 0],\n       [0, 0, 1, 0]], dtype=int8)\n",
         "[[False False  True False]\n [ True False False False]\n [False False  True False]]\n",
         "[0, 0, 1, 0]\n[1, 0, 0, 0]\n[0, 0, 1, 0]\n",
         "((0, 0, 1, 0), (1, 0, 0, 0), (0, 0, 1, 0))\n",
         "type octile\nheight 3\nwidth 4\nmap\n..@.\nT.GS\n..W.\n"}) {
        for (const std::string& text : resaved(dialect)) {
            EXPECT_EQ(error_of([&] { EXPECT_EQ(maze_of(text), expected) << text; }), "no error")
                << text;
        }
    }
}

TEST(Reading, PostsAndWallsCountCellsAtAnyWidth) {
    Maze expected = maze_of("#####\n#S..#\n###.#\n#G..#\n#####");
    expected.unit = Unit::cell;
    for (const std::string dialect :
         {"+-+-+\n|S  |\n+-+ +\n|G  |\n+-+-+\n",
          "  +--+--+\n  |p  . |\n  +--+  +\n  |g  * |\n  +--+--+\n",
          "o---o---o\n| S     |\no---o   o\n| G     |\no---o---o\n",
          "+-------+\n| A     |\n|       |\n+---+   |\n| B     |\n|       |\n+-------+\n"}) {
        for (const std::string& text : resaved(dialect)) {
            EXPECT_EQ(error_of([&] { EXPECT_EQ(maze_of(text), expected) << text; }), "no error")
                << text;
        }
    }
    const Maze corridor = maze_of("+--+--+\n\n+--+--+");
    EXPECT_EQ(corridor.goals, (std::vector{Point{3, 1}}));
}

TEST(Reading, UnmarkedEndsFollowTheRulesInOrder) {
    const auto ends = [](std::string_view text, const ReadOptions& options = {}) {
        const Maze maze = read_maze(text, options).maze;
        return std::vector{maze.start, maze.goals[0]};
    };
    using Ends = std::vector<Point>;
    EXPECT_EQ(ends("..#\n.G.\n##."), (Ends{{0, 0}, {1, 1}}));
    EXPECT_EQ(ends("##.#\n...#\n####"), (Ends{{2, 0}, {0, 1}}));
    EXPECT_EQ(ends("####\n#..#\n####"), (Ends{{1, 1}, {2, 1}}));
    EXPECT_EQ(ends("%%%%%\n%.GP%\n%%%%%"), (Ends{{3, 1}, {1, 1}}));
    EXPECT_EQ(ends("S.S\n..G", {.from = Point{1, 0}}), (Ends{{1, 0}, {2, 1}}));
    EXPECT_EQ(read_maze("1 0\n1 1", {.wall = "0"}).maze, maze_of("S#\n.G"));
}

TEST(Reading, WhatIsAmbiguousIsRefusedWithItsPlace) {
    const std::map<std::string, std::string> causes{
        {"S.S\n..G", "line 1, column 3: a second start"},
        {"#.#.#\n....#\n#####", "[ends=]"},
        {"3 3\n0 0 0\n0 0 0", "header"},
        {"0 0 0\n0 1\n0 0 0", "line 2: uneven"},
        {"#?###\n#S.G#\n#####", "line 1, column 2"},
        {"%%%%%\n%..P%\n%%%%%", "[goal=]"},
        {"2000000000 5\n0 0\n0 0", "limit"},
        {"type octile\nheight 2000000000\nwidth 2\nmap\n..", "limit"},
        {"type octile\nheight 3\nwidth 2\nmap\n..\n..", "3 rows, but 2"},
        {std::string(2'000'000, '['), "nested"},
        {"[[0,1],[0,0]", "never closed"},
        {"[[0 1 ... 0]\n [0 0 ... 0]]", "savetxt"},
        {"[[0,1],[0,0]]\nstart = (1, 0)", "[start=]"},
        {"a=[[0,1],[0,0],[0,0]]\nb=[[0,0],[0,0],[1,0]]", "second grid"},
        {"+--+--+\n|   | |\n+--+--+", "line 2, column 5"},
        {"+--+--+\n|     |\n+- +--+", "half a wall"},
        {"+--+--+\n|     |", "bottom wall"},
        {"+--+--+\n| ?   |\n+--+--+", "line 2, column 3"}};
    for (const auto& [text, cause] : causes) {
        const std::string_view given = text;
        EXPECT_THAT(error_of([&] { maze_of(given); }), HasSubstr(cause)) << text.substr(0, 50);
    }
}

TEST(Reading, EachFormatReadsBackWhatItCanHold) {
    for (unsigned seed = 0; seed < 300 && !HasFailure(); ++seed) {
        const Maze maze = random_maze(seed, 9, 3);
        if (is_goal(maze, maze.start) || text_of(maze).find('.') == std::string::npos) continue;
        const Route route = solve(maze).value_or(Route{});
        for (const char* format : {"text", "digits", "symbols", "csv"}) {
            const std::string text = text_of(maze, {format, route});
            EXPECT_EQ(error_of([&] { EXPECT_EQ(maze_of(text), maze) << text; }), "no error")
                << text;
        }
        EXPECT_EQ(read_maze(text_of(maze, {"movingai"}), {.need_ends = false}).maze.grid,
                  maze.grid);

        Maze cells = generate({.width = maze.grid.width(),
                               .height = maze.grid.height() + 1,
                               .seed = seed,
                               .loops = 1.0 * (seed % 100)});
        cells.unit = Unit::cell;
        EXPECT_EQ(maze_of(text_of(cells, {"walls", *solve(cells)})), cells);
    }
}

TEST(Reading, FormatsSayWhatTheyCannotHold) {
    std::ostringstream out;
    EXPECT_THAT(write_maze(out, maze_of("S.G"), {"movingai"}).at(0).text(),
                HasSubstr("0,0 and 2,0"));
    EXPECT_THAT(error_of([&] { write_maze(out, maze_of("S.G"), {"walls"}); }), HasSubstr("blocks"));
}

TEST(Reading, ScenariosMustFitTheMap) {
    const Maze maze = maze_of("S.#\n..G");
    const auto scenarios =
        read_scenarios("version 1\r\n0\tmy map.map\t3\t2\t0\t1\t2\t1\t2.0\r\n", maze);
    ASSERT_EQ(scenarios.size(), 1);
    EXPECT_EQ(scenarios[0].goal, (Point{2, 1}));
    EXPECT_THAT(error_of([&] { read_scenarios("version 1\n0 m 3 2 2 0 0 0 1", maze); }),
                HasSubstr("line 2: 2,0"));
    EXPECT_THAT(error_of([&] { read_scenarios("0 m 4 2 0 0 0 0 1", maze); }), HasSubstr("4x2"));
    EXPECT_EQ(read_scenarios("0 maps/a.map 3 2 0 0 0 1 1\n0 A.map 3 2 0 0 0 1 1", maze).size(), 2);
    EXPECT_THAT(
        error_of([&] { read_scenarios("0 a.map 3 2 0 0 0 1 1\n0 b.map 3 2 0 0 0 1 1", maze); }),
        HasSubstr("line 2: this scenario is for b.map"));
}

TEST(Reading, RuledLinesAndColumnNumbersAreNoRows) {
    const Maze walled = maze_of("S#G\n.#.\n");
    for (const char* text :
         {"Maze 1\n------\nS#G\n.#.\n", "S#G\n.#.\n---\n", "===\nS#G\n.#.\n===\n"})
        EXPECT_EQ(maze_of(text), walled) << text;
    EXPECT_EQ(maze_of("S#G\n---\n").grid.height(), 2);
    EXPECT_EQ(maze_of("0,1,2,3\n0,1,0,0\n0,0,0,0"), maze_of("S#..\n...G"));
    EXPECT_EQ(maze_of("#####\n#S G#\n#####\nS = start, G = goal").grid.height(), 3);
}

}  // namespace
}  // namespace ratrun
