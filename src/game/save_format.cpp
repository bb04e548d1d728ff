// The save format; docs/compatibility.md describes it.

#include "game/save_format.hpp"

#include <nlohmann/json.hpp>

#include "game/campaign.hpp"
#include "maze/grid_bits.hpp"
#include "maze/say.hpp"
#include "maze/words.hpp"

namespace ratrun {
namespace {

using Json = nlohmann::json;

constexpr int save_version = 2;
constexpr std::string_view move_letters = "RDLUW012345";
constexpr std::string_view hex_digits = "0123456789abcdef";
constexpr std::array<std::string_view, 2> unit_names{"tile", "cell"};

void require(bool holds) {
    if (!holds) fail("the saved game is damaged");
}

template <class Enum>
Enum position_in(const auto& choices, const auto& value) {
    const auto found = std::ranges::find(choices, value);
    require(found != choices.end());
    return static_cast<Enum>(found - choices.begin());
}

std::int64_t large_number(const Json& json, std::int64_t least, std::int64_t most) {
    require(json.is_number_integer() && json >= least && json <= most);
    return json.get<std::int64_t>();
}

int number(const Json& json, int least, int most = 1 << 30) {
    return static_cast<int>(large_number(json, least, most));
}

const Json::array_t& list(const Json& json) {
    require(json.is_array());
    return json.get_ref<const Json::array_t&>();
}

std::chrono::milliseconds read_time(const Json& json) {
    return std::chrono::milliseconds(large_number(json.at("milliseconds"), 0, 1LL << 40));
}

Help read_help(const Json& json) {
    return json.value("nudged", false)
               ? Help::nudge
               : position_in<Help>(help_names, json.at("help").get<std::string>());
}

/// A nudge has a field of its own, since release 1.1 shares the file and knows no such help.
Json with_help(Json json, Help help) {
    json["help"] = help_names[help == Help::nudge ? 0 : static_cast<int>(help)];
    if (help == Help::nudge) json["nudged"] = true;
    return json;
}

Json write_points(const std::vector<Point>& points) {
    Json json = Json::array();
    for (const Point p : points) json.push_back({p.x, p.y});
    return json;
}

Point read_point(const Json& json) {
    return {number(json.at(0), 0, max_side), number(json.at(1), 0, max_side)};
}

std::vector<Point> read_points(const Json& json) {
    std::vector<Point> points;
    for (const Json& point : list(json)) points.push_back(read_point(point));
    return points;
}

/// A hexadecimal digit for every four tiles: a set bit is floor, and the lowest is the leftmost.
Json write_floor(const Grid& grid) {
    Json rows = Json::array();
    std::string row((grid.width() + 3) / 4, '0');
    for (int y = 0; y < grid.height(); ++y) {
        const std::uint64_t* words = GridBits::row(grid, y);
        for (std::size_t i = 0; i < row.size(); ++i)
            row[i] = hex_digits[words[i / 16] >> (i % 16 * 4) & 15];
        rows.push_back(row);
    }
    return rows;
}

Grid read_floor(const Json& rows, std::int64_t width) {
    for (const Json& row : list(rows))
        require(std::ssize(row.get_ref<const std::string&>()) == (width + 3) / 4);
    Grid grid = solid_grid(width, static_cast<std::int64_t>(rows.size()));
    for (int y = 0; y < grid.height(); ++y) {
        const auto& row = rows[y].get_ref<const std::string&>();
        for (std::size_t i = 0; i < row.size(); ++i) {
            const auto digit = position_in<std::uint64_t>(hex_digits, row[i]);
            require(4 * i + std::bit_width(digit) <= static_cast<std::size_t>(width));
            GridBits::row(grid, y)[i / 16] |= digit << (i % 16 * 4);
        }
    }
    return grid;
}

Json write_level(const Level& level) {
    const Maze& maze = level.maze;
    Json patrols = Json::array();
    for (const Beat& beat : level.patrols) patrols.push_back(write_points(beat));
    Json json{{"width", maze.grid.width()},
              {"floor", write_floor(maze.grid)},
              {"unit", unit_names[static_cast<int>(maze.unit)]},
              {"start", {maze.start.x, maze.start.y}},
              {"goals", write_points(maze.goals)},
              {"gather_all", level.gather_all},
              {"patrols", patrols}};
    for (const Piece& piece : pieces) json[piece.name] = write_points(level.*piece.places);
    return json;
}

Level read_level(const Json& json) {
    Level level{{read_floor(json.at("floor"), number(json.at("width"), 1, max_side)),
                 read_point(json.at("start")), read_points(json.at("goals")),
                 position_in<Unit>(unit_names, json.at("unit").get<std::string>())}};
    level.gather_all = json.at("gather_all").get<bool>();
    // Version 1 had only sleepers and hunters.
    for (const Piece& piece : pieces) {
        if (json.contains(piece.name)) level.*piece.places = read_points(json.at(piece.name));
    }
    for (const Json& beat : list(json.at("patrols"))) level.patrols.push_back(read_points(beat));
    check_level(level);
    return level;
}

/// Two hexadecimal digits for each cell.
Json write_cells(const CellMaze& maze) {
    std::string digits;
    for (const std::uint8_t flags : CellBits::all(maze))
        digits.append({hex_digits[flags >> 4], hex_digits[flags & 15]});
    const CellGrid& grid = maze.grid();
    return {{"grid", name_of(grid.kind)},
            {"width", grid.width},
            {"height", grid.height},
            {"flags", digits},
            {"start", {maze.start.x, maze.start.y}},
            {"goal", {maze.goal.x, maze.goal.y}}};
}

CellMaze read_cells(const Json& json) {
    const CellGrid grid{grid_named(json.at("grid").get<std::string>()),
                        number(json.at("width"), 1, max_side),
                        number(json.at("height"), 1, max_side)};
    check_grid(grid);
    const auto& digits = json.at("flags").get_ref<const std::string&>();
    require(grid.kind != GridKind::square && digits.size() == 2 * grid.count());
    CellMaze maze(grid);
    for (std::size_t i = 0; i < digits.size(); ++i)
        CellBits::all(maze)[i / 2] |= position_in<int>(hex_digits, digits[i])
                                      << (i % 2 == 0 ? 4 : 0);
    maze.start = read_point(json.at("start"));
    maze.goal = read_point(json.at("goal"));
    check_cell_ends(maze);
    require(has_sound_passages(maze));
    return maze;
}

Json write_board(const Stage& stage) {
    const AnyMaze& maze = stage.level->maze;
    Json json{{maze.cells ? "cells" : "level",
               maze.cells ? write_cells(maze.as_cells()) : write_level(*stage.level)},
              {"par", stage.par},
              {"tip", stage.tip}};
    if (!stage.replay.empty()) json["replay"] = moves_text(stage.replay);
    return json;
}

void read_board(const Json& json, Stage& stage) {
    stage.par = number(json.at("par"), -1);
    stage.tip = json.value("tip", "");
    stage.level =
        std::make_shared<const Level>(json.contains("cells") ? Level{read_cells(json.at("cells"))}
                                                             : read_level(json.at("level")));
    SavedGame replayed{stage};
    require(make_moves(replayed, json.value("replay", "")));
    stage.replay = replayed.moves;
}

Json write_game(const SavedGame& game) {
    Json json = write_board(game.stage);
    json.update({{"mode", mode_names[static_cast<int>(game.stage.mode)]},
                 {"number", game.stage.number},
                 {"name", game.stage.name},
                 {"moves", moves_text(game.moves)},
                 {"milliseconds", game.time.count()}});
    return with_help(std::move(json), game.help);
}

SavedGame read_game(const Json& json) {
    SavedGame game{{position_in<Mode>(mode_names, json.at("mode").get<std::string>()),
                    number(json.at("number"), 0), json.at("name").get<std::string>()},
                   {},
                   read_time(json),
                   read_help(json)};
    require(has_possible_number(game.stage));
    read_board(json, game.stage);
    require(make_moves(game, json.at("moves").get_ref<const std::string&>()));
    return game;
}

/// Returns false if what `read` needs is damaged.
bool reads_cleanly(const auto& read) {
    try {
        read();
        return true;
    } catch (const Json::exception&) {
        return false;
    } catch (const Error&) {
        return false;
    }
}

Score read_score(const Json& json, std::int64_t version) {
    return {number(json.at("steps"), 0), number(json.at("par"), 0), read_time(json),
            read_help(json),
            costs_stars(read_help(json)) && json.value("keeps_stars", version == 1)};
}

/// One wrong letter makes all of a text no JSON, but each result in it still looks like
/// "key": {...} with no braces inside.
void pick_out_results(std::string_view text, Progress& progress) {
    constexpr std::size_t longest_result = 300;
    for (std::size_t close = text.find('}'); close != std::string_view::npos;
         text.remove_prefix(close + 1), close = text.find('}')) {
        const std::size_t open = text.rfind('{', close);
        if (open == std::string_view::npos || close - open > longest_result) continue;
        const std::string_view before = trim_end(text.substr(0, open), "\": \t\r\n");
        const std::string key(before.substr(before.rfind('"') + 1));
        const Json result = Json::parse(text.substr(open, close + 1 - open), nullptr, false);
        if (result.contains("steps") && key.find(':') != std::string::npos)
            reads_cleanly([&] { progress.record(key, read_score(result, save_version)); });
    }
}

}  // namespace

bool has_possible_number(const Stage& stage) {
    const std::int64_t last = stage.mode == Mode::campaign ? std::ssize(campaign())
                              : stage.mode == Mode::puzzle ? 3
                                                           : 1'000'000;
    return stage.number >= (stage.mode == Mode::custom ? 0 : 1) && stage.number <= last;
}

std::string board_text(const Stage& stage) {
    return write_board(stage).dump(-1, ' ', false, Json::error_handler_t::replace);
}

Stage with_board(Stage heading, std::string_view text) {
    require(reads_cleanly([&] { read_board(Json::parse(text), heading); }));
    return heading;
}

std::string moves_text(const std::vector<Move>& moves) {
    std::string letters;
    for (const Move move : moves) letters += move_letters[static_cast<int>(move)];
    return letters;
}

bool make_moves(SavedGame& game, std::string_view letters) {
    std::optional<State> state = first_state(*game.stage.level);
    for (const char letter : letters) {
        const std::size_t move = move_letters.find(letter);
        if (move == std::string_view::npos) return false;
        state = next_state(*game.stage.level, *state, static_cast<Move>(move));
        if (!state) return false;
        game.moves.push_back(static_cast<Move>(move));
    }
    return true;
}

std::string to_json(const Progress& progress) {
    Json best = Json::object();
    for (const auto& [key, score] : progress.best) {
        best[key] = with_help(
            {{"steps", score.steps}, {"par", score.par}, {"milliseconds", score.time.count()}},
            score.help);
        if (score.keeps_stars) best[key]["keeps_stars"] = true;
    }
    const Json json{{"version", save_version},
                    {"best", best},
                    {"game", progress.in_hand ? write_game(*progress.in_hand) : Json()}};
    return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

Salvage salvage_progress(std::string_view text) {
    const Json json = Json::parse(text, nullptr, false);
    Salvage found;
    const auto read = [&](const auto& part) { found.is_whole &= reads_cleanly(part); };
    std::int64_t version = 0;
    read([&] { version = large_number(json.at("version"), 1, INT64_MAX); });
    if (version > save_version)
        fail("the save file is from a newer Ratrun, so it is left as it is");
    read([&] {
        require(json.at("best").is_object());
        for (const auto& entry : json.at("best").items())
            read([&] { found.progress.record(entry.key(), read_score(entry.value(), version)); });
    });
    read([&] {
        if (!json.at("game").is_null()) found.progress.in_hand = read_game(json.at("game"));
    });
    if (!found.is_whole) pick_out_results(text, found.progress);
    return found;
}

Progress progress_from_json(std::string_view text) {
    Salvage found = salvage_progress(text);
    require(found.is_whole);
    return std::move(found.progress);
}

}  // namespace ratrun
