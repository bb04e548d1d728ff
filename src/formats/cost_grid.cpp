// A table whose numbers are costs; docs/formats.md describes it.

#include <algorithm>
#include <cmath>
#include <utility>

#include "formats/blanks.hpp"
#include "formats/preamble.hpp"
#include "formats/readers.hpp"
#include "formats/spelling.hpp"
#include "formats/terrain.hpp"
#include "maze/grid_bits.hpp"
#include "maze/say.hpp"
#include "maze/words.hpp"

namespace ratrun {
namespace {

using Fields = std::vector<std::string_view>;

/// Half a pair of quotes stays, since it shows that a field was cut in two.
std::string_view without_quotes(std::string_view field) {
    field = trim(field);
    const bool is_quoted =
        field.size() > 1 && is_quote(field[0]) && field.find(field[0], 1) == field.size() - 1;
    return is_quoted ? trim(field.substr(1, field.size() - 2)) : field;
}

Fields cost_fields(std::string_view row, char separator) {
    if (separator != '\t') row = without_quotes(row);
    if (separator == ' ') return split(row, blanks, max_side + 1);
    Fields fields;
    if (separator == 0) {
        for (; !row.empty() && fields.size() <= max_side; row.remove_prefix(1))
            fields.push_back(row.substr(0, 1));
        return fields;
    }
    for (std::size_t end = 0; end != std::string_view::npos && fields.size() <= max_side;
         row.remove_prefix(std::min(end + 1, row.size()))) {
        end = row.find(separator);
        fields.push_back(without_quotes(row.substr(0, end)));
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

bool are_mostly_words(const Fields& fields) {
    const auto is_word = [](std::string_view field) {
        return !field.empty() && !cost_in(field) && lower_case(field) != "inf" &&
               lower_case(field) != "nan";
    };
    return 2 * std::ranges::count_if(fields, is_word) >= std::ssize(fields);
}

/// Takes titles off the table. Returns whether its rows are numbered, as pandas and R do it.
bool skip_headings(const Source& source, char separator, Lines& rows, Draft& draft) {
    bool has_index = false;
    while (rows.size() > 1 && draft.guesses.size() < most_titles) {
        const Fields top = cost_fields(rows[0], separator);
        if (separator != 0 && top.size() > (separator == ' ' ? 3 : 2) && counts_up(top, 0))
            fail(
                "line {}: cannot tell whether these are costs or the columns' numbers; remove the line, or write its 0 as #",
                source.line_of(rows[0]));
        const bool heads_index =
            top.size() > 1 && top[0].empty() && (counts_up(top, 1) || are_mostly_words(top));
        if (!heads_index && !are_mostly_words(top)) break;
        has_index = heads_index;
        draft.guesses.push_back(skipped_title(source, rows[0]));
        rows.erase(rows.begin());
    }
    return has_index;
}

/// 1,000 may be one or a thousand, unless another number shows that commas are decimal points.
class CommaDoubt {
public:
    void see(std::string_view number) {
        const std::size_t comma = number.find(',');
        if (comma == std::string_view::npos) return;
        is_settled_ |= comma > 3 || number.size() != comma + 4 || number[0] == '0';
        if (first_.empty()) first_ = number;
    }

    void refuse_if_unsettled() const {
        if (!first_.empty() && !is_settled_)
            fail(
                "cannot tell whether the comma in {} marks thousands or decimals; write the numbers without commas",
                first_);
    }

private:
    std::string_view first_;
    bool is_settled_ = false;
};

}  // namespace

CostReading read_costs(std::string_view text, const ReadOptions& options) {
    const std::optional<std::string> respelled = with_plain_numbers(text);
    const std::string_view plain = respelled ? *respelled : text;
    const Source source(plain);
    const std::optional<Array> array = find_array(source, 0);
    Lines rows = array ? array->rows : source.lines();
    if (!rows.empty() && is_terrain_text(rows[0])) rows.erase(rows.begin());
    if (rows.empty()) fail("the maze is empty");
    if (!options.wall.empty()) fail("among costs the wall is 0 or #, so --wall does not apply");
    Draft draft{.format = "costs"};
    const char separator = cost_separator(rows.back());
    const int first_field = !array && skip_headings(source, separator, rows, draft) ? 1 : 0;
    if (!array) note_empty_line(source, rows, draft.guesses);
    const std::size_t width = cost_fields(rows[0], separator).size();
    for (const std::string_view row : rows) {
        if (const std::size_t count = cost_fields(row, separator).size(); count != width)
            fail("line {}: this row has {} costs, but the first has {}", source.line_of(row), count,
                 width);
    }
    draft.grid = solid_grid(static_cast<std::int64_t>(width) - first_field, std::ssize(rows));
    Costs costs(draft.grid.width(), draft.grid.height());
    CommaDoubt commas;
    for (int y = 0; y < draft.grid.height(); ++y) {
        const Fields fields = cost_fields(rows[y], separator);
        for (int x = 0; x < draft.grid.width(); ++x) {
            const std::string_view field = fields[x + first_field];
            const std::optional<double> cost = cost_in(field);
            if (!cost || !std::isfinite(*cost) || *cost < 0 || *cost > Costs::most)
                fail(
                    "line {}: '{}' at {} is no cost; use a number from 0 to {}, where 0 or # is wall",
                    source.line_of(field), excerpt(field), Point{x, y}, std::llround(Costs::most));
            commas.see(text.substr(field.data() - plain.data(), field.size()));
            draft.grid.set_wall({x, y}, *cost == 0);
            if (*cost > 0) costs.set({x, y}, *cost);
            if (field == "G" || field == "g") draft.goals.push_back({x, y});
            if ((field == "S" || field == "s") && std::exchange(draft.start, Point{x, y}))
                fail("line {}: a second start", source.line_of(field));
        }
    }
    commas.refuse_if_unsettled();
    if (array) array->doubt_named_ends(source, draft);
    return {settle(std::move(draft), options), std::move(costs)};
}

}  // namespace ratrun
