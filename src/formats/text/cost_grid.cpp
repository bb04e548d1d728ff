// A table whose numbers are costs; docs/formats.md describes it.

#include <cmath>
#include <utility>

#include "formats/terrain.hpp"
#include "formats/text/blanks.hpp"
#include "formats/text/cost_table.hpp"
#include "formats/text/readers.hpp"

namespace ratrun {
namespace {

/// 1,000 may be one or a thousand, unless another number shows that commas are decimal points. So
/// may 1.000, in a table with semicolons, which come from lands that mark thousands so.
class ThousandsDoubt {
public:
    explicit ThousandsDoubt(bool has_semicolons) : has_semicolons_(has_semicolons) {}

    void see(std::string_view number) {
        see(number, ',', comma_);
        see(number, '.', point_);
    }

    void refuse_if_unsettled() const {
        if (!comma_.first.empty() && !point_.doubtful.empty())
            fail(
                "{} and {} are written in two ways; write all numbers with a decimal point, and no mark for thousands",
                point_.doubtful, comma_.first);
        if (!comma_.first.empty() && !comma_.is_decimal)
            fail(
                "cannot tell whether the comma in {} marks thousands or decimals; write the numbers without commas",
                comma_.first);
        if (has_semicolons_ && !point_.first.empty() && !point_.is_decimal)
            fail(
                "cannot tell whether the point in {} marks thousands or decimals; write it with no point, or with another number of decimals",
                point_.first);
    }

private:
    struct Sign {
        std::string_view first;
        std::string_view doubtful;
        bool is_decimal = false;
    };

    static void see(std::string_view number, char symbol, Sign& sign) {
        const std::size_t place = number.find(symbol);
        if (place == std::string_view::npos) return;
        if (sign.first.empty()) sign.first = number;
        if (place > 0 && number.size() == place + 4) sign.doubtful = number;
        sign.is_decimal |=
            place == 0 || place > 3 || number.size() != place + 4 || number[0] == '0';
    }

    bool has_semicolons_;
    Sign comma_;
    Sign point_;
};

/// What stands for a wall besides 0 and #: the symbol that the user named, or else -1, infinity or
/// a letter, if the table has only one of them.
std::string_view wall_mark_in(const CostTable& table, const std::string& named) {
    if (!named.empty()) return named;
    std::string_view mark;
    int count = 0;
    for (const std::string_view row : table.rows()) {
        for (const std::string_view field : table.costs_in(row)) {
            if (field.empty() || is_digit(field[0])) continue;
            const std::optional<double> cost = cost_in(field);
            if (cost ? *cost != -1 && *cost != INFINITY : field.size() != 1) continue;
            if (!mark.empty() && lower_case(mark) != lower_case(field)) return {};
            mark = field;
            ++count;
        }
    }
    // Any other letter that stands alone is more likely a slip.
    return count > 1 || cost_in(mark) || lower_case(mark) == "x" || lower_case(mark) == "w" ? mark
                                                                                            : "";
}

bool is_same_mark(std::string_view field, std::string_view mark) {
    if (mark.empty()) return false;
    const std::optional<double> number = parse_number<double>(field);
    return number ? number == parse_number<double>(mark) : lower_case(field) == lower_case(mark);
}

class CostReader {
public:
    CostReader(const Source& source, const CostTable& table, const std::string& wall, Draft& draft)
        : source_(source), mark_(wall_mark_in(table, wall)), draft_(draft) {
        if (wall.empty() && !mark_.empty())
            draft.guess("wall", say("{} is read as wall", excerpt(mark_)));
    }

    /// 0 for a wall.
    double read(std::string_view field, Point tile) {
        if (is_same_mark(field, mark_)) return 0;
        // Where letters draw the walls, the plain floor is often left empty.
        if (field.empty() && !mark_.empty() && !cost_in(mark_)) return 1;
        const std::optional<double> cost = cost_in(field);
        if (!cost || !std::isfinite(*cost) || *cost < 0 || *cost > Costs::most)
            fail("line {}: '{}' at {} is no cost; use a number from 0 to {}, where 0 or # is wall",
                 source_.line_of(field), excerpt(field), tile, std::llround(Costs::most));
        if (*cost == 0 && field != "#" && !mark_.empty())
            fail("line {}: {} is the wall, so the 0 at {} would be free; each cost must be above 0",
                 source_.line_of(field), excerpt(mark_), tile);
        const Symbol letter = field.size() == 1 ? upper_case(field[0]) : 0;
        if (letter == 'G' || letter == 'E') draft_.goals.push_back(tile);
        if (letter == 'S' && std::exchange(draft_.start, tile))
            fail("line {}: a second start", source_.line_of(field));
        return *cost;
    }

private:
    const Source& source_;
    std::string_view mark_;
    Draft& draft_;
};

}  // namespace

CostReading read_costs(std::string_view text, const ReadOptions& options) {
    const std::optional<std::string> respelled = with_plain_numbers(text);
    const std::string_view plain = respelled ? *respelled : text;
    const Source source(plain);
    const std::optional<Array> array = find_array(source, 0);
    Lines lines = array ? array->rows : source.lines();
    const bool is_own = !lines.empty() && is_terrain_text(lines[0]);
    if (is_own) lines.erase(lines.begin());
    if (lines.empty()) fail("the maze is empty");
    const Block block = array || is_own ? Block{.rows = lines} : find_cost_block(lines);
    Draft draft{.format = "costs"};
    const CostTable table(source, block.rows, !array && !is_own, draft.guesses);
    if (!array) note_empty_line(source, table.rows(), draft.guesses);
    const std::size_t width = table.costs_in(table.rows()[0]).size();
    for (const std::string_view row : table.rows()) {
        if (const std::size_t count = table.costs_in(row).size(); count != width)
            fail("line {}: this row has {} costs, but the first has {}", source.line_of(row), count,
                 width);
    }
    draft.grid = solid_grid(static_cast<std::int64_t>(width), std::ssize(table.rows()));
    Costs costs(draft.grid.width(), draft.grid.height());
    CostReader reader(source, table, options.wall, draft);
    ThousandsDoubt thousands(contains(table.rows()[0], ';'));
    for (int y = 0; y < draft.grid.height(); ++y) {
        const CostTable::Fields fields = table.costs_in(table.rows()[y]);
        for (int x = 0; x < draft.grid.width(); ++x) {
            const double cost = reader.read(fields[x], {x, y});
            thousands.see(text.substr(fields[x].data() - plain.data(), fields[x].size()));
            draft.grid.set_wall({x, y}, cost == 0);
            if (cost > 0) costs.set({x, y}, cost);
        }
    }
    thousands.refuse_if_unsettled();
    array ? array->doubt_named_ends(source, draft) : read_surroundings(source, block, draft);
    return {settle(std::move(draft), options), std::move(costs)};
}

}  // namespace ratrun
