#include "fuzz/targets.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <sstream>

#include "book/book_plan.hpp"
#include "book/paper.hpp"
#include "formats/code.hpp"
#include "formats/moving_ai.hpp"
#include "formats/npy.hpp"
#include "formats/pictures/picture.hpp"
#include "game/campaign.hpp"
#include "game/game.hpp"
#include "game/level_file.hpp"
#include "maze/words.hpp"
#include "open/graph_file.hpp"
#include "qt/graphics.hpp"
#include "ratrun/ratrun.hpp"
#include "views/theme.hpp"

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
void pictures(std::string_view bytes) {
    if (bytes.size() < 4) return;
    const int columns = static_cast<std::uint8_t>(bytes[0]) % 48 + 1;
    const double scale = 1 + static_cast<std::uint8_t>(bytes[1]) % 16 / 4.0;
    const int width = static_cast<int>(columns * scale);
    const int rows = static_cast<int>(bytes.size() - 2) / columns;
    const int height = static_cast<int>(rows * scale);
    if (height == 0) return;
    const std::map<char, std::uint32_t> colours{{'#', 0xFF000000},  {'.', 0xFFFFFFFF},
                                                {'\n', 0xFFFFFFFF}, {'S', start_colour},
                                                {'G', goal_colour}, {' ', 0}};
    std::vector<std::uint32_t> argb;
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const char byte =
                bytes[2 + static_cast<int>(y / scale) * columns + static_cast<int>(x / scale)];
            argb.push_back(colours.contains(byte)
                               ? colours.at(byte)
                               : 0xFF000000 | static_cast<std::uint8_t>(byte) * 0x010101);
        }
    }
    std::optional<PictureKey> key;
    if (bytes[1] < 0)
        key = {{{bytes[2] / 4.0, bytes[3] / 8.0, columns}, {0.5, scale, rows}},
               columns % 2 == 0 ? Unit::cell : Unit::tile,
               0xFF000000,
               rows % 2 == 0};
    PictureMaze maze =
        read_picture({width, height, argb}, {.light_walls = (bytes[1] & 64) != 0, .key = key});
    if (auto* picture = std::get_if<PictureDraft>(&maze))
        (void)settle(std::move(picture->draft), {});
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
    const CellMaze maze = read_graph(bytes);
    std::ostringstream out;
    write_graph(out, maze);
    require(read_graph(out.str()) == maze);
}

void books(std::string_view bytes) {
    const std::string text = book_plan_text(read_book_plan(bytes));
    require(book_plan_text(read_book_plan(text)) == text);
}

struct Target {
    std::string_view name;
    void (*run)(std::string_view);
};

constexpr std::array targets{Target{"text", text},         Target{"codes", codes},
                             Target{"pictures", pictures}, Target{"scenarios", scenarios},
                             Target{"saves", saves},       Target{"themes", themes},
                             Target{"graphs", graphs},     Target{"books", books}};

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
