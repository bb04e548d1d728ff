#include "formats/text/moving_ai.hpp"

#include "formats/text/readers.hpp"

namespace ratrun {
namespace {

constexpr std::string_view separators = " \t,;:=\"";

struct MapHeader {
    std::int64_t width = -1;
    std::int64_t height = -1;
    std::size_t lines = 0;
    std::vector<Guess> guesses;
};

std::optional<MapHeader> find_header(const Source& source, const Lines& lines) {
    MapHeader header;
    for (std::size_t i = 0; i < std::min(lines.size(), most_titles); ++i) {
        const auto words = split(lines[i].substr(0, 200), separators, 3);
        const std::string key = words.empty() ? "" : lower_case(words[0]);
        if (key == "map" && words.size() == 1 && header.width >= 0 && header.height >= 0) {
            header.lines = i + 1;
            return header;
        }
        if ((key == "width" || key == "height") && words.size() == 2) {
            (key == "width" ? header.width : header.height) =
                parse_number<std::int64_t>(words[1]).value_or(-1);
        } else if (key != "type") {
            header.guesses.push_back(skipped_title(source, lines[i]));
        }
    }
    return std::nullopt;
}

/// The file's name alone, from the fields between a scenario's bucket and its seven numbers.
std::string map_named_in(const std::vector<std::string_view>& words) {
    const std::string_view last = words[words.size() - 8];
    const std::string_view path(words[1].data(), last.data() + last.size());
    return lower_case(path.substr(path.find_last_of("/\\") + 1));
}

}  // namespace

std::optional<Draft> read_moving_ai(const Source& source, const Lines& lines, Symbol wall) {
    const std::optional<MapHeader> header = find_header(source, lines);
    if (!header) return std::nullopt;
    Lines rows(lines.begin() + header->lines, lines.end());
    check_size(header->width, header->height);
    if (std::ssize(rows) != header->height)
        fail("line {}: the header says {} rows, but {} follow",
             source.line_of(lines[header->lines - 1]), header->height, rows.size());
    for (std::string_view& row : rows) {
        row = trim(row);
        if (std::ssize(row) == header->width) continue;
        fail("line {}: the header says {} columns, but this row has {}", source.line_of(row),
             header->width, row.size());
    }
    std::array<Role, 256> roles{};
    for (int symbol = 0; symbol < 128; ++symbol) {
        const Symbol upper = upper_case(symbol);
        if (wall != 0 || upper == '.' || upper == 'G' || upper == 'S') roles[symbol] = Role::floor;
        const bool blocks = upper == '@' || upper == 'O' || upper == 'T' || upper == 'W';
        if (wall != 0 ? upper == upper_case(wall) : blocks) roles[symbol] = Role::wall;
    }
    Draft draft{solid_grid(header->width, header->height), Unit::tile, "movingai"};
    draft.guesses = header->guesses;
    for (int y = 0; y < header->height; ++y) {
        std::uint64_t* const floor = GridBits::row(draft.grid, y);
        for (std::size_t x = 0; x < rows[y].size(); ++x) {
            const Role role = roles[static_cast<unsigned char>(rows[y][x])];
            if (role == Role::unknown) refuse_symbol(source, rows[y].substr(x, 1));
            floor[x / 64] |= std::uint64_t{role == Role::floor} << x % 64;
        }
    }
    return draft;
}

std::vector<Scenario> read_scenarios(std::string_view text, const Maze& maze) {
    const Source source(text);
    const Point size = shown_size(maze);
    std::vector<Scenario> scenarios;
    std::string map;
    for (const std::string_view line : source.lines(SIZE_MAX)) {
        // Counted from the end, because the map's name may have spaces: size, ends, optimum.
        auto words = split(line, " \t;\"");
        if (words.size() < 9) words = split(line, " \t;\",");
        std::array<int, 6> numbers{};
        bool readable = words.size() >= 9;
        for (std::size_t i = 0; readable && i < numbers.size(); ++i) {
            const auto number = parse_number<int>(words[words.size() - 7 + i]);
            readable = number.has_value();
            numbers[i] = number.value_or(0);
        }
        if (!readable && scenarios.empty() && !words.empty() && !parse_number<int>(words[0]))
            continue;  // the version, or a title
        if (!readable)
            fail(
                "line {}: a scenario has nine fields: bucket, map, width, height, start x and y, goal x and y, length",
                source.line_of(line));
        if (scenarios.empty()) map = map_named_in(words);
        if (map_named_in(words) != map)
            fail(
                "line {}: this scenario is for {}, and those above are for {}; keep one map's scenarios in a file",
                source.line_of(line), excerpt(map_named_in(words)), excerpt(map));
        if (Point{numbers[0], numbers[1]} != size)
            fail("line {}: this scenario is for a {}x{} map, not for this {}x{} one",
                 source.line_of(line), numbers[0], numbers[1], size.x, size.y);
        const auto tile = [&](int x, int y) {
            const Point given{std::clamp(x, -1, max_side), std::clamp(y, -1, max_side)};
            const Point place = maze.unit == Unit::cell ? tile_of_cell(given) : given;
            if (maze.grid.is_wall(place))
                fail("line {}: {} is on a wall or outside the map", source.line_of(line),
                     Point{x, y});
            return place;
        };
        scenarios.push_back({tile(numbers[2], numbers[3]), tile(numbers[4], numbers[5]),
                             parse_number<double>(words.back()).value_or(0)});
    }
    if (scenarios.empty()) fail("there are no scenarios in this file");
    return scenarios;
}

}  // namespace ratrun
