#include "fuzz/targets.hpp"

#include <QImage>
#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <sstream>

#include "book/book_plan.hpp"
#include "book/paper.hpp"
#include "formats/binary/npy.hpp"
#include "formats/cell_walls.hpp"
#include "formats/codes/code.hpp"
#include "formats/text/moving_ai.hpp"
#include "game/campaign.hpp"
#include "game/game.hpp"
#include "game/level_file.hpp"
#include "maze/say.hpp"
#include "maze/words.hpp"
#include "open/cell_json.hpp"
#include "open/file_kind.hpp"
#include "open/graph_file.hpp"
#include "qt/graphics.hpp"
#include "qt/svg_picture.hpp"
#include "ratrun/ratrun.hpp"
#include "views/theme.hpp"
#include "vision/crisp.hpp"
#include "vision/fitted.hpp"
#include "vision/picture.hpp"
#include "vision/tracing.hpp"

namespace ratrun {
namespace {

void require(bool holds) {
    if (!holds) throw std::logic_error("a parser accepted something and got it wrong");
}

void text(std::string_view bytes) {
    if (is_level_text(bytes)) {
        const LevelFile file = read_level_text(bytes);
        return require(read_level_text(level_text(file)).level == file.level);
    }
    const Maze maze =
        read_maze(is_npy(bytes) ? npy_as_text(bytes) : bytes,
                  {.wall = bytes.ends_with('W') ? "w" : "", .need_ends = bytes.size() % 2 == 0})
            .maze;
    require(maze.goals.empty() ||
            (maze.grid.is_floor(maze.start) && std::ranges::all_of(maze.goals, [&](Point goal) {
                 return maze.grid.is_floor(goal);
             })));
    std::ostringstream out;
    write_maze(out, maze, {"movingai"});
    require(read_maze(out.str(), {.need_ends = false}).maze.grid == maze.grid);
}

void cost_tables(std::string_view bytes) {
    const auto [reading, costs] = read_costs(bytes, {.need_ends = false});
    const Grid& grid = reading.maze.grid;
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x)
            require(grid.is_wall({x, y}) ||
                    (costs.at({x, y}) > 0 && costs.at({x, y}) <= Costs::most));
    }
}

/// A byte of width, then a byte a cell.
void cell_masks(std::string_view bytes) {
    std::string table;
    for (std::size_t i = 1; i < bytes.size(); ++i) {
        table += "0123456789abcdef"[bytes[i] & 15];
        if (i % (1 + (bytes[0] & 7)) == 0) table += '\n';
    }
    (void)read_maze(table, {.wall = bytes.size() % 2 == 0 ? "NESW" : ""});
}

void micromouse(std::string_view bytes) {
    std::string file(bytes);
    file.resize(256, '\17');
    if (is_micromouse_file(file))
        require(settle(read_micromouse_file(file), {}).maze.goals.size() == 4);
}

void cell_json(std::string_view bytes) {
    std::optional<Draft> draft = read_cell_json(bytes, "");
    if (!draft) fail("no cells");
    (void)settle(std::move(*draft), {});
}

void svg(std::string_view bytes) {
    if (encoding_of(bytes) != Encoding::svg) fail("no SVG");
    require(!draw_svg(bytes).isNull());
}

void codes(std::string_view bytes) {
    if (bytes.starts_with('p') && !looks_like_code(bytes)) {
        require(
            Paper::parse(bytes.substr(1, bytes.find('/') - 1), bytes.substr(bytes.find('/') + 1))
                .slot(0, 6, 5)
                .height > 0);
    } else if (bytes.starts_with('(')) {
        parse_point(bytes);
    } else if (campaign_number(bytes) == 0) {
        const std::string code = to_code(parse_code(bytes));
        require(to_code(parse_code(code)) == code);
    }
}

/// Two bytes of width and scale, then a byte a pixel, so that small inputs can form lattices.
/// Each way of reading has its own target, and the picture is small, so that runs are quick.
struct SmallPicture {
    explicit SmallPicture(std::string_view bytes) {
        if (bytes.size() < 4) fail("no pixels");
        columns = static_cast<std::uint8_t>(bytes[0]) % 48 + 1;
        scale = 1 + static_cast<std::uint8_t>(bytes[1]) % 16 / 4.0;
        const int width = static_cast<int>(columns * scale);
        rows = std::min(static_cast<int>(bytes.size() - 2) / columns,
                        static_cast<int>(1600 / scale / width));
        const int height = static_cast<int>(rows * scale);
        if (height == 0) fail("no pixels");
        Box{0, 0, width, height}.for_each([&](Point p) {
            argb.push_back(colour_of(bytes[2 + static_cast<int>(p.y / scale) * columns +
                                           static_cast<int>(p.x / scale)]));
        });
        pixels = {width, height, argb};
    }

    static std::uint32_t colour_of(char byte) {
        const std::size_t known = std::string_view("#.\nSGo ").find(byte);
        constexpr std::array<std::uint32_t, 7> colours{
            0xFF000000, 0xFFFFFFFF, 0xFFFFFFFF, start_colour, goal_colour, 0xFF2060FF, 0};
        return known < colours.size() ? colours.at(known)
                                      : 0xFF000000 | static_cast<std::uint8_t>(byte) * 0x010101;
    }

    [[nodiscard]] Scan scan() const {
        return {Shrunk(pixels), false, columns % 2 == 0 ? 0.3 : 1, {}};
    }

    int columns = 0;
    int rows = 0;
    double scale = 1;
    std::vector<std::uint32_t> argb;
    Pixels pixels;
};

void pictures(std::string_view bytes) {
    const SmallPicture picture(bytes);
    std::optional<PictureKey> key;
    if (bytes[1] < 0)
        key = {
            {{bytes[2] / 4.0, bytes[3] / 8.0, picture.columns}, {0.5, picture.scale, picture.rows}},
            picture.columns % 2 == 0 ? Unit::cell : Unit::tile,
            0xFF000000,
            picture.rows % 2 == 0};
    const auto light_walls = (bytes[1] & 64) != 0 ? std::optional(true) : std::nullopt;
    if (auto maze = read_crisp(picture.pixels, light_walls, key))
        (void)settle(std::move(maze->picture.draft), {});
}

void lattices(std::string_view bytes) {
    if (auto maze = read_fitted(SmallPicture(bytes).scan()))
        (void)settle(std::move(maze->picture.draft), {});
}

void tracings(std::string_view bytes) {
    const SmallPicture picture(bytes);
    const bool insists = bytes.size() % 2 == 0;
    const PictureQuery ends{.from = Point{0, 0},
                            .to = Point{picture.pixels.width / 2, picture.pixels.height / 2}};
    const std::optional<Tracing> tracing =
        trace_maze(Shrunk(picture.pixels), insists ? ends : PictureQuery{});
    if (!tracing) return;
    for (const Route route = tracing->route(); const Point pixel : route.points)
        require(Box{0, 0, picture.pixels.width, picture.pixels.height}.contains(pixel));
}

void scenarios(std::string_view bytes) {
    const Maze maze = generate({4, 4});
    for (const auto& [start, goal, optimum] : read_scenarios(bytes, maze))
        require(maze.grid.is_floor(start) && maze.grid.is_floor(goal));
}

void saves(std::string_view bytes) {
    const Progress progress = progress_from_json(bytes);
    require(to_json(progress_from_json(to_json(progress))) == to_json(progress));
    Game game(progress);
    if (!game.resume()) return;
    game.step(Move::right);
    game.undo();
}

void themes(std::string_view bytes) {
    ThemeSheet().read(bytes, qt_graphics());
}

void graphs(std::string_view bytes) {
    const CellMaze maze = read_graph(bytes).first;
    std::ostringstream out;
    write_graph(out, maze);
    require(read_graph(out.str()).first == maze);
}

void books(std::string_view bytes) {
    const std::string text = book_plan_text(read_book_plan(bytes));
    require(book_plan_text(read_book_plan(text)) == text);
}

struct Target {
    std::string_view name;
    void (*run)(std::string_view);
};

// Targets that share `text` differ in their corpus, which keeps the fuzzer on one reader.
constexpr std::array targets{Target{"text", text},
                             Target{"codes", codes},
                             Target{"pictures", pictures},
                             Target{"scenarios", scenarios},
                             Target{"saves", saves},
                             Target{"themes", themes},
                             Target{"graphs", graphs},
                             Target{"books", books},
                             Target{"underscores", text},
                             Target{"boxes", text},
                             Target{"cell-lists", text},
                             Target{"masks", cell_masks},
                             Target{"micromouse", micromouse},
                             Target{"cell-json", cell_json},
                             Target{"costs", cost_tables},
                             Target{"svg", svg},
                             Target{"lattices", lattices},
                             Target{"tracings", tracings}};

}  // namespace

bool fuzz(std::string_view target, std::string_view bytes) {
    const Target* found = find_named(targets, target);
    if (found == nullptr) throw std::invalid_argument("no such fuzz target");
    try {
        found->run(bytes);
        return true;
    } catch (const Error&) {
        return false;
    }
}

}  // namespace ratrun
