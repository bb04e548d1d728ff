// The save format; docs/compatibility.md describes it.

#include <nlohmann/json.hpp>

#include "game/campaign.hpp"
#include "game/progress.hpp"
#include "maze/grid_bits.hpp"
#include "maze/say.hpp"

namespace ratrun {
namespace {

using Json = nlohmann::json;

constexpr int save_version = 2;
constexpr std::string_view move_letters = "RDLUW";
constexpr std::string_view hex_digits = "0123456789abcdef";
constexpr std::array<std::string_view, 5> mode_names{"campaign", "classic", "custom", "puzzle",
                                                     "daily"};
constexpr std::array<std::string_view, 3> help_names{"none", "hint", "auto-walk"};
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

std::int64_t number(const Json& json, std::int64_t least, std::int64_t most) {
    require(json.is_number_integer() && json >= least && json <= most);
    return json.get<std::int64_t>();
}

const Json::array_t& list(const Json& json) {
    require(json.is_array());
    return json.get_ref<const Json::array_t&>();
}

std::chrono::milliseconds read_time(const Json& json) {
    return std::chrono::milliseconds(number(json.at("milliseconds"), 0, std::int64_t{1} << 40));
}

Help read_help(const Json& json) {
    return position_in<Help>(help_names, json.at("help").get<std::string>());
}

Json write_points(const std::vector<Point>& points) {
    Json json = Json::array();
    for (const Point p : points) json.push_back({p.x, p.y});
    return json;
}

Point read_point(const Json& json) {
    return {static_cast<int>(number(json.at(0), 0, max_side)),
            static_cast<int>(number(json.at(1), 0, max_side))};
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
    for (const Piece& piece : pieces)
        level.*piece.places = read_points(json.value(piece.name, Json::array()));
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
                        static_cast<int>(number(json.at("width"), 1, max_side)),
                        static_cast<int>(number(json.at("height"), 1, max_side))};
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

void read_cell_game(const Json& json, SavedGame& game) {
    const auto maze = std::make_shared<const CellMaze>(read_cells(json.at("cells")));
    game.stage.cells = maze;
    game.stage.level = std::make_shared<const Level>(Level{frame_of(*maze)});
    game.walked = {maze->start};
    for (const char digit : json.at("moves").get_ref<const std::string&>()) {
        const int side = position_in<int>(hex_digits.substr(0, 6), digit);
        require(maze->is_open(game.walked.back(), side));
        game.walked.push_back(maze->through(game.walked.back(), side));
    }
}

void read_tile_game(const Json& json, SavedGame& game) {
    game.stage.level = std::make_shared<const Level>(read_level(json.at("level")));
    std::optional<State> state = first_state(*game.stage.level);
    for (const char letter : json.at("moves").get_ref<const std::string&>()) {
        game.moves.push_back(position_in<Move>(move_letters, letter));
        state = next_state(*game.stage.level, *state, game.moves.back());
        require(state.has_value());
    }
}

Json write_game(const SavedGame& game) {
    std::string moves;
    for (const Move move : game.moves) moves += move_letters[static_cast<int>(move)];
    const SharedCells& cells = game.stage.cells;
    for (std::size_t i = 1; i < game.walked.size(); ++i)
        moves += hex_digits[cells->grid().side_towards(game.walked[i - 1], game.walked[i])];
    return {
        {"mode", mode_names[static_cast<int>(game.stage.mode)]},
        {"number", game.stage.number},
        {"name", game.stage.name},
        {cells ? "cells" : "level", cells ? write_cells(*cells) : write_level(*game.stage.level)},
        {"par", game.stage.par},
        {"tip", game.stage.tip},
        {"moves", moves},
        {"milliseconds", game.time.count()},
        {"help", help_names[static_cast<int>(game.help)]}};
}

SavedGame read_game(const Json& json) {
    const auto mode = position_in<Mode>(mode_names, json.at("mode").get<std::string>());
    const std::int64_t last = mode == Mode::campaign ? std::ssize(campaign())
                              : mode == Mode::puzzle ? 3
                                                     : 1'000'000;
    SavedGame game{
        {mode, static_cast<int>(number(json.at("number"), mode == Mode::custom ? 0 : 1, last)),
         json.at("name").get<std::string>(), nullptr,
         static_cast<int>(number(json.at("par"), -1, 1 << 30)), json.value("tip", "")},
        {},
        read_time(json),
        read_help(json)};
    require(mode == Mode::custom || !json.contains("cells"));
    json.contains("cells") ? read_cell_game(json, game) : read_tile_game(json, game);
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
    return {static_cast<int>(number(json.at("steps"), 0, 1 << 30)),
            static_cast<int>(number(json.at("par"), 0, 1 << 30)), read_time(json), read_help(json),
            read_help(json) != Help::none && json.value("keeps_stars", version == 1)};
}

}  // namespace

std::string to_json(const Progress& progress) {
    Json best = Json::object();
    for (const auto& [key, score] : progress.best) {
        best[key] = {{"steps", score.steps},
                     {"par", score.par},
                     {"milliseconds", score.time.count()},
                     {"help", help_names[static_cast<int>(score.help)]}};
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
    read([&] { version = number(json.at("version"), 1, INT64_MAX); });
    if (version > save_version) {
        throw NewerSave(say(
            "the saved game is from a newer Ratrun, so it is left as it is and this game will not be saved"));
    }
    read([&] {
        require(json.at("best").is_object());
        for (const auto& entry : json.at("best").items())
            read([&] { found.progress.record(entry.key(), read_score(entry.value(), version)); });
    });
    read([&] {
        if (!json.at("game").is_null()) found.progress.in_hand = read_game(json.at("game"));
    });
    return found;
}

Progress progress_from_json(std::string_view text) {
    Salvage found = salvage_progress(text);
    require(found.is_whole);
    return std::move(found.progress);
}

}  // namespace ratrun
