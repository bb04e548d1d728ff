#include "game/level_file.hpp"

#include <algorithm>
#include <utility>

#include "formats/text/source.hpp"
#include "maze/grid_bits.hpp"
#include "maze/say.hpp"
#include "maze/words.hpp"

namespace ratrun {
namespace {

/// What spreadsheets and people put between things.
constexpr std::string_view separators = " \t,;:|\"";

/// The version on the line that a level file begins with, or nothing for any other line.
std::optional<std::string> version_on(std::string_view line) {
    const std::string plain = lower_case(line.substr(0, 100));
    const std::vector<std::string_view> words = split(plain, separators);
    if (words.size() < 2 || words.size() > 3 || words[0] != "ratrun" || words[1] != "level")
        return std::nullopt;
    return words.size() == 3 ? std::string(words[2]) : "";
}

std::vector<int> numbers_in(const Source& source, std::string_view line) {
    std::vector<int> numbers;
    for (const std::string_view word : split(line, " \t,;:|\"()[]", 2 * most_phases + 2)) {
        const std::optional<int> number = parse_number<int>(word);
        if (!number)
            fail("line {}: '{}' is not a whole number", source.line_of(line), excerpt(word));
        numbers.push_back(*number);
    }
    return numbers;
}

/// Returns false if the line is none of those that begin with a word.
bool read_field(const Source& source, std::string_view line, LevelFile& file) {
    line = trim(line, separators.substr(0, 2));
    if (line.starts_with('"') || line.ends_with(',') || line.ends_with(';'))
        line = trim(line, separators);
    const std::string key =
        lower_case(line.substr(0, std::min<std::size_t>(line.find_first_of(separators), 10)));
    const std::string_view value =
        line.substr(std::min(line.find_first_not_of(" \t,;:", key.size()), line.size()));
    if (key == "title" || key == "tip") {
        const std::size_t most = key == "tip" ? most_tip_bytes : most_title_bytes;
        if (value.size() > most)
            fail("line {}: a {} may be up to {} bytes long", source.line_of(line), key, most);
        (key == "tip" ? file.tip : file.title) = value;
    } else if (key == "par") {
        const std::vector<int> numbers = numbers_in(source, value);
        if (numbers.size() != 1)
            fail("line {}: '{}' is not a whole number", source.line_of(line), excerpt(value));
        file.stated_par = numbers[0];
    } else if (key == "patrol") {
        const std::vector<int> numbers = numbers_in(source, value);
        if (numbers.size() % 2 != 0)
            fail("line {}: a patrol needs an x and a y for each turn", source.line_of(line));
        Beat& beat = file.level.patrols.emplace_back();
        for (std::size_t i = 0; i < numbers.size(); i += 2)
            beat.push_back({numbers[i], numbers[i + 1]});
    } else {
        return key.starts_with("//");
    }
    return true;
}

std::string read_row(const Source& source, std::string_view line,
                     const std::vector<std::string>& above) {
    std::string row;
    for (std::size_t i = 0; i < line.size(); ++i) {
        if (separators.find(line[i]) != std::string_view::npos) continue;
        const char symbol = line[i] == 'z' || line[i] == 'Z' ? 'z'
                            : line[i] >= 'a' ? static_cast<char>(line[i] - 'a' + 'A')
                                             : line[i];
        if (std::string_view("#.SG").find(symbol) == std::string_view::npos &&
            std::ranges::count(pieces, symbol, &Piece::symbol) == 0)
            fail(
                "line {}, column {}: no piece has the first symbol of '{}'; use # . S G z H F P C B _ = or the letter O",
                source.line_of(line), source.column_of(line.substr(i)), excerpt(line.substr(i)));
        row += symbol;
    }
    if (!above.empty() && row.size() != above[0].size())
        fail(
            "line {}: this row has {} tiles, but the first has {}; a blank is no tile, so write floor as a dot",
            source.line_of(line), row.size(), above[0].size());
    return row;
}

void lay_out(const std::vector<std::string>& rows, Level& level) {
    if (rows.empty()) fail("this level has no rows");
    level.maze.grid = solid_grid(std::ssize(rows[0]), std::ssize(rows));
    level.gather_all = true;
    int starts = 0;
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; x < std::ssize(rows[y]); ++x) {
            const char symbol = rows[y][x];
            level.maze.grid.set_wall({x, y}, symbol == '#' || symbol == 'z');
            if (symbol == 'S' && ++starts == 1) level.maze.start = {x, y};
            if (symbol == 'G') level.maze.goals.push_back({x, y});
            for (const Piece& piece : pieces) {
                if (symbol == piece.symbol) (level.*piece.places).push_back({x, y});
            }
        }
    }
    if (starts != 1 || level.maze.goals.empty())
        fail("a level needs one S and at least one G; this has {} and {}", starts,
             level.maze.goals.size());
    check_level(level);
}

}  // namespace

bool is_level_text(std::string_view text) {
    constexpr std::size_t head = 8000;
    const Source source(text.substr(0, head));
    return std::ranges::any_of(source.lines(head),
                               [](std::string_view line) { return version_on(line).has_value(); });
}

LevelFile read_level_text(std::string_view text) {
    const Source source(text);
    LevelFile file;
    std::vector<std::string> rows;
    bool has_begun = false;
    for (const std::string_view line : source.lines()) {
        if (const std::optional<std::string> version = version_on(line)) {
            if (*version != "1")
                fail("line {}: only 'ratrun level 1' can be read; a newer Ratrun may know this one",
                     source.line_of(line));
            if (std::exchange(has_begun, true))
                fail("line {}: a second grid; keep one maze in a file", source.line_of(line));
        } else if (!read_field(source, line, file) && has_begun) {
            rows.push_back(read_row(source, line, rows));
        }
    }
    lay_out(rows, file.level);
    return file;
}

std::string level_text(const LevelFile& file) {
    const Level& level = file.level;
    std::string text = "ratrun level 1\n";
    for (auto [key, value] : {std::pair{"title ", file.title},
                              {"tip ", file.tip},
                              {"par ", file.stated_par ? spell(*file.stated_par) : ""}}) {
        std::ranges::replace_if(
            value, [](unsigned char letter) { return letter < ' ' || letter == 0x7F; }, ' ');
        // U+0080 to U+009F steer a terminal too.
        for (std::size_t i = 0; i + 1 < value.size(); ++i) {
            if (value[i] == '\xC2' && (value[i + 1] & 0xE0) == 0x80) value.replace(i, 2, " ");
        }
        if (!value.empty()) text.append(key).append(value) += '\n';
    }
    for (const Beat& beat : level.patrols) {
        text += "patrol";
        for (const Point tile : beat) text.append(" ").append(spell(tile));
        text += '\n';
    }
    const Grid& grid = level.maze.grid;
    const std::size_t top = text.size();
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) text += grid.is_wall({x, y}) ? '#' : '.';
        text += '\n';
    }
    const auto mark = [&](const std::vector<Point>& tiles, char symbol) {
        for (const Point tile : tiles) {
            char& place = text[top + std::size_t{1} * tile.y * (grid.width() + 1) + tile.x];
            if (place != '.' && place != '#')
                fail("a level file has one symbol for each tile, but {} has two pieces", tile);
            place = symbol;
        }
    };
    mark({level.maze.start}, 'S');
    mark(level.maze.goals, 'G');
    for (const Piece& piece : pieces) mark(level.*piece.places, piece.symbol);
    return text;
}

}  // namespace ratrun
