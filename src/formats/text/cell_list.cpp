// Reads a table with a row for each cell: its place, and a column for each side.
#include "formats/cell_walls.hpp"
#include "formats/text/readers.hpp"

namespace ratrun {
namespace {

constexpr std::size_t lines_to_tell = 8;

std::vector<std::string_view> cell_list_fields(std::string_view line) {
    return split(line, ",;\t |\"'()[]");
}

struct CellColumns {
    BitOrder sides{-1, -1, -1, -1};
    int x = -1;
    int y = -1;
    int count = 0;

    explicit CellColumns(std::string_view heading) {
        for (const std::string_view field : cell_list_fields(heading)) {
            const std::string name = lower_case(field);
            if (const auto side = side_named(name)) sides[*side] = count;
            if (name == "x" || name == "col" || name == "column") x = count;
            if (name == "y" || name == "row") y = count;
            // pyamaze's "(row, column)".
            if (name == "cell") {
                y = count++;
                x = count;
            }
            ++count;
        }
    }

    [[nodiscard]] bool are_complete() const {
        return x >= 0 && y >= 0 && std::ranges::count(sides, -1) == 0;
    }
};

/// The micromouse simulators' `.num` has no heading. Its lines are "x y north east south west", by
/// columns from the bottom left.
bool is_micromouse_list(const Lines& top) {
    Point expected{0, 0};
    for (const std::string_view line : top) {
        const std::vector<std::string_view> fields = cell_list_fields(line);
        if (fields.size() != 6) return false;
        if (fields[1] == "0" && expected.y > 2) expected = {expected.x + 1, 0};
        if (fields[0] != spell(expected.x) || fields[1] != spell(expected.y++)) return false;
    }
    return top.size() == lines_to_tell;
}

}  // namespace

std::optional<Draft> read_cell_list(const Source& source) {
    const Lines top = split(source.text().substr(0, 2000), "\r\n", lines_to_tell);
    const auto heading = std::ranges::find_if(
        top, [](std::string_view line) { return CellColumns(line).are_complete(); });
    const bool is_micromouse = heading == top.end();
    if (is_micromouse && !is_micromouse_list(top)) return std::nullopt;
    const CellColumns columns(is_micromouse ? "x y n e s w" : *heading);
    PlacedCells cells;
    std::vector<Guess> guesses;
    for (const std::string_view line : source.lines(SIZE_MAX - 1)) {
        if (!is_micromouse && line.data() <= heading->data()) {
            if (line.data() < heading->data()) guesses.push_back(skipped_title(source, line));
            continue;
        }
        std::vector<std::string_view> fields = cell_list_fields(line);
        if (std::ssize(fields) == columns.count + 1)
            fields.erase(fields.begin());  // an index with no name
        const bool is_whole = std::ssize(fields) == columns.count;
        const auto x = is_whole ? parse_number<int>(fields[columns.x]) : std::nullopt;
        const auto y = is_whole ? parse_number<int>(fields[columns.y]) : std::nullopt;
        int mask = 0;
        for (int side = 0; side < 4; ++side) {
            const Symbol flag = x && y ? symbol_of_field(fields[columns.sides[side]]) : 0;
            if (flag != '0' && flag != '1')
                fail("line {}: a cell needs its place, and 0 or 1 for each side",
                     source.line_of(line));
            mask |= (flag == '1' ? 1 : 0) << side;
        }
        cells.add(x.value_or(0), std::int64_t{is_micromouse ? -1 : 1} * y.value_or(0), mask);
    }
    Draft draft = draft_of_cell_walls(cells.plane(), plain_bits, false);
    draft.guesses = std::move(guesses);
    draft.is_micromouse = is_micromouse;
    return draft;
}

}  // namespace ratrun
