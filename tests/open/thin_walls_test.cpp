// Each maze is written out here, independently of the readers, and must come back the same.
#include "formats/cell_walls.hpp"
#include "open/cell_json.hpp"
#include "open/open_maze.hpp"
#include "support/mazes.hpp"

namespace ratrun {
namespace {

using testing::HasSubstr;

struct Known {
    explicit Known(unsigned seed)
        : width(4 + static_cast<int>(seed * 7 % 13)),
          height(4 + static_cast<int>(seed * 5 % 9)),
          grid(generate({.width = width, .height = height, .seed = seed, .loops = 4.0 * (seed % 3)})
                   .grid) {}

    [[nodiscard]] bool has(Point cell, char side) const {
        return grid.is_wall(Point{2 * cell.x + 1, 2 * cell.y + 1} +
                            steps_in_order.at(std::string_view("ESWN").find(side)));
    }

    [[nodiscard]] int mask(Point cell, std::string_view sides) const {
        int bits = 0;
        for (int bit = 0; bit < 4; ++bit) bits |= int{has(cell, sides[bit])} << bit;
        return bits;
    }

    [[nodiscard]] std::string table(const std::string& between_cells,
                                    const std::string& between_rows,
                                    const std::function<std::string(Point)>& cell) const {
        std::string text;
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < width; ++x)
                text += (x > 0 ? between_cells : y > 0 ? between_rows : "") + cell({x, y});
        }
        return text;
    }

    int width;
    int height;
    Grid grid;
};

Grid grid_in(const std::string& text, const std::string& wall = "") {
    std::optional<Draft> cells = read_cell_json(text, wall);
    return cells ? cells->grid : read_maze(text, {.wall = wall}).maze.grid;
}

TEST(ThinWalls, UnderscoresOfAnyCellWidth) {
    for (unsigned seed = 0; seed < 40; ++seed) {
        const Known known(seed);
        const std::size_t inside = 1 + seed % 2;
        std::string text = seed % 5 == 0 ? "Today's maze\r\n" : "";
        for (int x = 0; x < known.width; ++x)
            text += (seed % 3 == 0 ? "_" : " ") + std::string(inside, '_');
        text += "\n|" + known.table("", "\n|", [&](Point cell) {
            return std::string(inside, known.has(cell, 'S') ? '_' : ' ') +
                   (known.has(cell, 'E') ? "|" : " ");
        });
        EXPECT_EQ(grid_in(text), known.grid) << text;
    }
}

TEST(ThinWalls, BoxDrawingsOfAnyCellSize) {
    const std::array<std::string, 16> joints{" ", "╶", "╷", "┌", "╴", "─", "┐", "┬",
                                             "╵", "└", "│", "├", "┘", "┴", "┤", "┼"};
    for (unsigned seed = 0; seed < 40; ++seed) {
        const Grid grid = Known(seed).grid;
        const int inside = static_cast<int>(seed % 4);
        std::string text;
        for (int y = 0; y < grid.height(); y += seed % 8 < 5 ? 2 : 1) {
            for (int x = 0; x < grid.width(); ++x) {
                int arms = 0;
                for (int way = 0; way < 4; ++way) {
                    const Point next = Point{x, y} + steps_in_order.at(way);
                    arms |= int{grid.is_wall({x, y}) && grid.contains(next) && grid.is_wall(next)}
                            << way;
                }
                for (int i = 0; i < (x % 2 == 0 ? 1 : inside); ++i) text += joints.at(arms);
            }
            text += '\n';
        }
        EXPECT_EQ(grid_in(text), grid) << text;
    }
}

TEST(ThinWalls, BitMasksInAnyOrderAndEitherSense) {
    std::string sides = "ENSW";
    for (unsigned seed = 0; seed < 96; ++seed, std::ranges::next_permutation(sides)) {
        const Known known(seed);
        const auto mask = [&](Point cell) {
            return known.mask(cell, sides) ^ (seed < 48 ? 0 : 15);
        };
        const auto number = [&](Point cell) { return std::to_string(mask(cell)); };
        for (const std::string& text :
             {known.table(
                  "", "\n",
                  [&](Point cell) { return std::string(1, "0123456789ABCDEF"[mask(cell)]); }),
              known.table(";", "\r\n", number),
              "[[" + known.table(", ", "],\n [", number) + "]]"}) {
            EXPECT_EQ(grid_in(text), known.grid) << text;
            EXPECT_EQ(grid_in(text, sides), known.grid) << text;
        }
    }
}

TEST(ThinWalls, CellsThatDisagreeAreNamed) {
    const Known known(3);
    const std::string text = known.table(",", "\n", [&](Point cell) {
        return std::to_string(known.mask(cell, "NESW") ^ (cell == Point{1, 1} ? 2 : 0));
    });
    EXPECT_THAT(error_of([&] { grid_in(text); }), HasSubstr("1,1 and 2,1 disagree"));
    EXPECT_TRUE(grid_in(text, "NESW").is_wall({4, 3}));
    EXPECT_THAT(error_of([&] { grid_in("n/a" + text.substr(text.find(',')), "NESW"); }),
                HasSubstr("'n/a' is no cell"));
}

TEST(ThinWalls, ListsOfCellsAndJsonObjects) {
    for (unsigned seed = 0; seed < 12; ++seed) {
        const Known known(seed);
        const auto flag = [&](Point cell, char side) {
            return std::string(known.has(cell, side) ? "true" : "false");
        };
        const std::string listed = "  cell  ,E,W,N,S\n" + known.table("\n", "\n", [&](Point cell) {
            std::string row =
                "\"(" + std::to_string(cell.y + 1) + ", " + std::to_string(cell.x + 1) + ")\"";
            for (const char side : {'E', 'W', 'N', 'S'}) row += known.has(cell, side) ? ",0" : ",1";
            return row;
        });
        const std::string rows = "[[" + known.table(",", "],[", [&](Point cell) {
            return R"({"top":)" + flag(cell, 'N') + R"(,"left":)" + flag(cell, 'W') +
                   R"(,"bottom":)" + flag(cell, 'S') + R"(,"right":)" + flag(cell, 'E') + "}";
        }) + "]]";
        const std::string placed = R"({"cells":[)" + known.table(",", ",", [&](Point cell) {
            return R"({"row":)" + std::to_string(cell.y) + R"(,"col":)" + std::to_string(cell.x) +
                   R"(,"walls":{"S":)" + flag(cell, 'S') + R"(,"E":)" + flag(cell, 'E') + "}}";
        }) + "]}";
        for (const std::string& text : {listed, rows, placed})
            EXPECT_EQ(grid_in(text), known.grid) << text;
    }
    EXPECT_EQ(
        grid_in(R"([[{"isWall":false},{"isWall":true}],[{"isWall":false},{"isWall":false}]])"),
        maze_of("S#\n.G").grid);
}

TEST(ThinWalls, JsonMayHaveACommentAndEndsWithAPoint) {
    const auto open = [](const std::string& text) { return open_source({"m.json", text}).maze; };
    EXPECT_EQ(
        open(
            R"(/* mine */ {"start":{"x":1.0,"y":0.0},"goal":{"x":0,"y":0},"cells":[[{"wall":false},{"wall":false}]]})"),
        maze_of("GS"));
    EXPECT_THAT(error_of([&] { open(R"([[{"go":"e"},{"go":"w"}]])"); }),
                HasSubstr("for each side"));
}

TEST(ThinWalls, ThePlainestFlagOfACellCounts) {
    const std::string floor = R"({"isPath":false,"open":false,"isWalkable":true})";
    const std::string wall = R"({"isPath":false,"open":false,"isWalkable":false})";
    EXPECT_EQ(grid_in("[[" + floor + "," + wall + "],[" + floor + "," + floor + "]]"),
              maze_of("S#\n.G").grid);
}

TEST(ThinWalls, AnEndThatMayBeInEitherOrderMustBeGiven) {
    const auto with = [](const std::string& ends) {
        return read_cell_json(
                   "{" + ends + R"(,"cells":[[{"wall":0},{"wall":0}],[{"wall":0},{"wall":0}]]})",
                   "")
            .value();
    };
    EXPECT_THAT(error_of([&] { settle(with(R"("start":[1,0])"), {}); }), HasSubstr("[start=]"));
    EXPECT_THAT(error_of([&] { settle(with(R"("end":"0,1")"), {}); }), HasSubstr("[goal=]"));
    EXPECT_EQ(settle(with(R"("start":[1,0])"), {.from = Point{1, 0}}).maze.start, (Point{1, 0}));
    EXPECT_EQ(settle(with(R"("start":{"row":1,"col":0})"), {}).maze.start, (Point{0, 1}));
    EXPECT_EQ(settle(with(R"("source":"mazes 2")"), {}).maze.start, (Point{0, 0}));
}

TEST(ThinWalls, MicromouseFilesGoFromTheCornerToTheMiddle) {
    Known known(0);
    known.grid = generate({16, 16, 5}).grid;
    std::string bytes;
    for (int i = 0; i < 256; ++i)
        bytes += static_cast<char>(known.mask({i / 16, 15 - i % 16}, "NESW"));
    ASSERT_TRUE(is_micromouse_file(bytes));
    const Maze maze = settle(read_micromouse_file(bytes), {}).maze;
    EXPECT_EQ(maze.grid, known.grid);
    EXPECT_EQ(maze.start, (Point{1, 31}));
    EXPECT_EQ(maze.goals, (std::vector<Point>{{15, 15}, {17, 15}, {15, 17}, {17, 17}}));
}

}  // namespace
}  // namespace ratrun
