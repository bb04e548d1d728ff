// A table whose numbers are costs; docs/formats.md describes it.

#include <algorithm>
#include <cmath>
#include <utility>

#include "formats/draft.hpp"
#include "formats/preamble.hpp"
#include "formats/terrain.hpp"
#include "maze/grid_bits.hpp"
#include "maze/say.hpp"
#include "maze/words.hpp"

namespace ratrun {
namespace {

using Fields = std::vector<std::string_view>;

/// The innermost brackets of an array, or else the lines.
Lines cost_rows(const Source& source) {
    const std::string_view text = source.text();
    Lines rows;
    for (std::size_t begin = 0, at = 0;
         (at = text.find_first_of("[]{}", at)) != std::string_view::npos; ++at) {
        const bool opens = text[at] == '[' || text[at] == '{';
        if (!opens && begin > 0) rows.push_back(text.substr(begin, at - begin));
        begin = opens ? at + 1 : 0;
    }
    const bool is_array =
        rows.size() > 1 || (rows.size() == 1 && text.find("[[") != std::string_view::npos);
    return is_array ? rows : source.lines();
}

Fields cost_fields(std::string_view row, char separator) {
    if (separator == ' ') return split(row, blanks, max_side + 1);
    Fields fields;
    if (separator == 0) {
        for (row = trim(row, " \t\"'"); !row.empty() && fields.size() <= max_side;
             row.remove_prefix(1))
            fields.push_back(row.substr(0, 1));
        return fields;
    }
    for (std::size_t end = 0; end != std::string_view::npos && fields.size() <= max_side;
         row.remove_prefix(std::min(end + 1, row.size()))) {
        end = row.find(separator);
        fields.push_back(trim(row.substr(0, end), " \t\r\n\"'"));
    }
    while (!fields.empty() && fields.back().empty()) fields.pop_back();
    return fields;
}

/// 0 where each character is a tile.
char cost_separator(std::string_view row) {
    for (const char separator : {';', '\t', ','}) {
        if (trim(row).find(separator) != std::string_view::npos) return separator;
    }
    return trim(row).find(' ') != std::string_view::npos || row.find('.') != std::string_view::npos
               ? ' '
               : 0;
}

std::optional<double> cost_in(std::string_view field) {
    std::string plain = lower_case(field.substr(0, 60));
    if (plain == "#") return 0;
    if (plain == "s" || plain == "g") return 1;
    std::ranges::replace(plain, ',', '.');  // it is no separator here
    return parse_number<double>(plain);
}

bool counts_up(const Fields& fields, std::size_t first) {
    for (std::size_t i = first; i < fields.size(); ++i) {
        if (fields[i] != spell(i - first)) return false;
    }
    return true;
}

}  // namespace

CostReading read_costs(std::string_view text, const ReadOptions& options) {
    const Source source(text);
    Lines rows = cost_rows(source);
    if (!rows.empty() && is_terrain_text(rows[0])) rows.erase(rows.begin());
    if (rows.empty()) fail("the maze is empty");
    if (!options.wall.empty()) fail("among costs the wall is 0 or #, so --wall does not apply");
    Draft draft{.format = "costs"};
    const char separator = cost_separator(rows.back());
    const auto is_title = [&](std::string_view row) {
        const Fields fields = cost_fields(row, separator);
        return 2 * std::ranges::count_if(fields,
                                         [](std::string_view field) {
                                             return !field.empty() && !cost_in(field) &&
                                                    lower_case(field) != "inf" &&
                                                    lower_case(field) != "nan";
                                         }) >=
               std::ssize(fields);
    };
    // pandas numbers its columns and rows.
    std::size_t first_field = 0;
    while (rows.size() > 1 && draft.guesses.size() < most_titles) {
        const Fields top = cost_fields(rows[0], separator);
        const bool has_index =
            top.size() > 1 && top[0].empty() && (counts_up(top, 1) || is_title(rows[0]));
        if (separator == ',' && top.size() > 3 && counts_up(top, 0))
            fail(
                "line {}: cannot tell whether these are costs or the columns' numbers; remove the line, or write its 0 as #",
                source.line_of(rows[0]));
        if (!has_index && !is_title(rows[0])) break;
        first_field = has_index ? 1 : 0;
        draft.guesses.push_back(skipped_title(source, rows[0]));
        rows.erase(rows.begin());
    }
    const std::size_t width = cost_fields(rows[0], separator).size();
    for (const std::string_view row : rows) {
        if (const std::size_t count = cost_fields(row, separator).size(); count != width)
            fail("line {}: this row has {} costs, but the first has {}", source.line_of(row), count,
                 width);
    }
    draft.grid =
        solid_grid(static_cast<std::int64_t>(width) - static_cast<std::int64_t>(first_field),
                   std::ssize(rows));
    Costs costs(draft.grid.width(), draft.grid.height());
    for (int y = 0; y < draft.grid.height(); ++y) {
        const Fields fields = cost_fields(rows[y], separator);
        for (int x = 0; x < draft.grid.width(); ++x) {
            const std::string_view field = fields[x + first_field];
            const std::optional<double> cost = cost_in(field);
            if (!cost || !std::isfinite(*cost) || *cost < 0 || *cost > Costs::most)
                fail(
                    "line {}: '{}' at {} is no cost; use a number from 0 to {}, where 0 or # is wall",
                    source.line_of(field), excerpt(field), Point{x, y}, std::llround(Costs::most));
            draft.grid.set_wall({x, y}, *cost == 0);
            if (*cost > 0) costs.set({x, y}, *cost);
            if (field == "G" || field == "g") draft.goals.push_back({x, y});
            if ((field == "S" || field == "s") && std::exchange(draft.start, Point{x, y}))
                fail("line {}: a second start", source.line_of(field));
        }
    }
    return {settle(std::move(draft), options), std::move(costs)};
}

}  // namespace ratrun
