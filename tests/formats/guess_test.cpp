// Text that could be misread: each case has the maze that its author meant, and the guesses made.

#include "support/mazes.hpp"

namespace ratrun {
namespace {

using testing::HasSubstr;

struct Case {
    std::string text;
    std::string meant;
    std::string guesses{};
    std::string wall{};
};

void expect_all(const std::vector<Case>& cases) {
    for (const Case& each : cases) {
        SCOPED_TRACE(each.text);
        EXPECT_EQ(error_of([&] {
                      const Reading reading = read_maze(each.text, {.wall = each.wall});
                      std::string keys;
                      for (const Guess& guess : reading.assumed)
                          keys += (keys.empty() ? "" : " ") + guess.key;
                      EXPECT_EQ(text_of(reading.maze), each.meant + "\n");
                      EXPECT_EQ(keys, each.guesses);
                  }),
                  "no error");
    }
}

TEST(Guesses, BlankRowsAndColumnsAreFloorWhereTheFloorIsBlank) {
    expect_all({{"S#G\n   \n###", "S#G\n...\n###"},
                {"S#G\n \n###", "S#G\n...\n###", "blank-row"},
                {"   \nS#G", "...\nS#G", "margin"},
                {" S#\n ##\n G#", ".S#\n.##\n.G#", "margin"},
                {"S# \n## \nG# ", "S#.\n##.\nG#.", "margin"},
                {"S;#;G\n;;\n", "S#G\n...", "margin"},
                {",S\r\n,1\r\n,G\r\n", ".S\n.#\n.G", "margin"},
                {"S\t\nx\t\nG\t\n", "S.\n#.\nG.", "margin"},
                {"[\"S#G\",\n \"   \",\n \"# #\"]", "S#G\n...\n#.#"},
                {"[[' ','S'],[' ','#'],[' ','G'],]", ".S\n.#\n.G", "margin"},
                {" ###\n S #\n ###\n G #\n ###", ".###\n.S.#\n.###\n.G.#\n.###", "margin"}});
}

TEST(Guesses, OtherwiseTheyArePadding) {
    expect_all({{"  S#G\n     \n  .#.\n     ", "S#G\n.#."},
                {",,,\n,2,1,3,\n,,,\n,0,1,0,\n", "S#G\n.#."},
                {"    #####\n    #S G#\n    #####\n    ", "#####\n#S.G#\n#####"},
                {"    ####\n    S  #\n    ## #\n    G  #\n    ####", "####\nS..#\n##.#\nG..#\n####",
                 "margin"}});
}

TEST(Guesses, JoinedRowsKeepTheirSpaces) {
    for (unsigned seed = 0; seed < 60; ++seed) {
        const Maze maze = generate(
            {.width = 2 + static_cast<int>(seed % 5), .height = 3, .seed = seed, .loops = 30});
        std::string text;
        for (const char tile : text_of(maze)) {
            if (tile != '\n' && !text.empty() && text.back() != '\n')
                text.append(1 + seed % 2, ' ');
            text += tile == '.' ? ' ' : tile;
        }
        EXPECT_EQ(maze_of(text), maze) << text;
    }
    expect_all({{"S . #\n#   #\n# . G", "S.#\n#.#\n#.G", "spacing"},
                {"0 0 0\nS   G\n0 0 0", "###\nS.G\n###", "spacing", "0"}});
}

TEST(Guesses, ZeroIsTheWallWhereOnesFormThePassages) {
    for (unsigned seed = 0; seed < 90; ++seed) {
        const Maze maze = generate({.width = 3 + static_cast<int>(seed % 7),
                                    .height = 4,
                                    .seed = seed,
                                    .algorithm = generator_names()[seed % 9]});
        std::string swapped = text_of(maze, {"csv"});
        for (char& digit : swapped) digit = digit == '0' ? '1' : digit == '1' ? '0' : digit;
        const Reading reading = read_maze(swapped);
        EXPECT_EQ(reading.maze, maze);
        EXPECT_EQ(reading.assumed.at(0).key, "wall");

        // The usual maze in a margin of zeros is left alone.
        Maze framed{Grid(maze.grid.width() + 2, 11),
                    maze.start + Point{1, 1},
                    {maze.goals[0] + Point{1, 1}}};
        for (int i = 0; i < 9 * maze.grid.width(); ++i)
            framed.grid.set_wall({i / 9 + 1, i % 9 + 1}, maze.grid.is_wall({i / 9, i % 9}));
        EXPECT_EQ(maze_of(text_of(framed, {"csv"})), framed);
    }
    const std::string textbook = "1 0 0 0\n1 1 0 1\n0 1 0 0\n1 1 1 1";
    EXPECT_THAT(error_of([&] { maze_of(textbook); }), HasSubstr("[wall=0]"));
    EXPECT_EQ(solve(read_maze(textbook, {.wall = "0"}).maze)->steps(), 6);
    EXPECT_THAT(error_of([] { maze_of("OOOOO\nO   O\nOOOOO"); }), HasSubstr("[wall=O]"));
}

TEST(Guesses, ARareWallSymbolMayBeAMarkOrARoute) {
    expect_all({{"#####\n#S.*#\n#####", "#####\n#S.G#\n#####", "wall"},
                {"######\n#S**G#\n######", "######\n#S..G#\n######", "wall"},
                {"S 0 \n0  G", "S.#.\n#..G", "", "0"},
                {"S,2,1\n3,1,G", "S.#\n.#G", "", "1"}});
    EXPECT_THAT(error_of([] { maze_of("######\n#S*.G#\n######"); }), HasSubstr("[wall=]"));
}

TEST(Guesses, TablesFromPandasRAndSpreadsheets) {
    const std::string meant = "S.#\n#.G";
    expect_all({{"0,0;0,0;1,0\n1,0;0,0;0,0", meant, "ends"},
                {"\"0,0\",\"0,0\",\"1,0\"\n\"1,0\",\"0,0\",\"0,0\"", meant, "ends"},
                {"0,00\t0\t1,00\n1,00\t0\t0,00", meant, "ends"},
                {",0,1,2\n0,0,0,1\n1,1,0,0", meant, "header index ends"},
                {"row,0,1,2\n0,0,0,1\n1,1,0,0", meant, "header index ends"},
                {"# Exported 2024-01-01\n0,0,1\n1,0,0", meant, "title ends"},
                {"0,1,2\n0,0,1\n1,0,0", meant, "header ends"},
                {",0,1\n0,0,0\n1,1,0", "S.\n#G", "header index ends"},
                {",A,B,C\n0,0,0,1\n1,1,0,0", meant, "header index ends"},
                {"   0  1  2\n0  0  0  1\n1  1  0  0", meant, "header index ends"},
                {"0,0,0\n1,1,0\n2,0,0\n3,0,0", "S.\n#.\n..\n.G", "index ends"},
                {"\"\",\"V1\",\"V2\",\"V3\"\n\"1\",0,0,1\n\"2\",1,0,0", meant, "header index ends"},
                {"\"V1\" \"V2\" \"V3\"\n\"1\" 0 0 1\n\"2\" 1 0 0", meant, "header index ends"},
                {"0,1,2\n0,1,0\n3,0,0", ".#S\n.#.\nG.."}});
}

TEST(Guesses, ArraysAsProgramsPrintThem) {
    std::vector<Case> cases;
    for (const char* text :
         {"[array([0, 0, 1]), array([1, 0, 0])]",
          "[np.array([0, 0, 1], dtype=int8),\n np.array([1, 0, 0], dtype=int8)]",
          "[[np.int64(0), np.int64(0), np.int64(1)], [np.int64(1), np.float32(0.0), np.uint8(0)]]",
          "[[np.False_, np.False_, np.True_], [np.True_, np.False_, np.False_]]",
          "m = [0 0 1; 1 0 0];", "% mine\nm = [0, 0, 1; ...\n 1, 0, 0; % last\n];",
          "m = [0 0 1\n 1 0 0]", "[[0; 0; 1]; [1; 0; 0]]"})
        cases.push_back({text, "S.#\n#.G", "ends"});
    expect_all(cases);
    for (const char* text : {"[[False True]\n ...\n [True False]]", "[['#' '.']\n ...\n ['.' '.']]",
                             "[['#', ..., '.'],\n ['.', ..., '.']]", "[[0. 1.]\n ...\n [1. 0.]]",
                             "['S...#' '#...#' ... '#...G']"})
        EXPECT_THAT(error_of([&] { maze_of(text); }), HasSubstr("NumPy")) << text;
    EXPECT_THAT(error_of([] { maze_of("a = [0 1; 0 0];\nb = [0 0; 1 0];"); }),
                HasSubstr("second grid"));
}

TEST(Guesses, SkippedLinesAreNamed) {
    expect_all({{"7\nS.#\n#.G", "S.#\n#.G", "count"},
                {"1\n2 3\nS.#\n#.G", "S.#\n#.G", "count"},
                {"S.#\n...\n\n#.G", "S.#\n...\n#.G", "empty-line"},
                {"S.#\r\r\n...\r\r\n#.G", "S.#\n...\n#.G"},
                {"S.#\n.\n#.G", "S.#\n...\n#.G", "short-row"}});
}

}  // namespace
}  // namespace ratrun
