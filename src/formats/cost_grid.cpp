// A table whose numbers are costs; docs/formats.md describes it.

#include <algorithm>
#include <cmath>
#include <utility>

#include "formats/blanks.hpp"
#include "formats/cost_table.hpp"
#include "formats/readers.hpp"
#include "formats/spelling.hpp"
#include "formats/terrain.hpp"
#include "maze/grid_bits.hpp"
#include "maze/say.hpp"
#include "maze/words.hpp"

namespace ratrun {
namespace {

/// 1,000 may be one or a thousand, unless another number shows that commas are decimal points. Then
/// 1.000 is in doubt instead.
class CommaDoubt {
public:
    void see(std::string_view number) {
        if (number.size() > 4 && number.find('.') == number.size() - 4) dotted_ = number;
        const std::size_t comma = number.find(',');
        if (comma == std::string_view::npos) return;
        is_settled_ |= comma > 3 || number.size() != comma + 4 || number[0] == '0';
        if (first_.empty()) first_ = number;
    }

    void refuse_if_unsettled() const {
        if (!first_.empty() && !dotted_.empty())
            fail(
                "{} and {} are written in two ways; write all numbers with a decimal point, and no mark for thousands",
                dotted_, first_);
        if (!first_.empty() && !is_settled_)
            fail(
                "cannot tell whether the comma in {} marks thousands or decimals; write the numbers without commas",
                first_);
    }

private:
    std::string_view first_;
    std::string_view dotted_;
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
    const CostTable table(source, std::move(rows), !array, draft.guesses);
    if (!array) note_empty_line(source, table.rows(), draft.guesses);
    const std::size_t width = table.costs_in(table.rows()[0]).size();
    for (const std::string_view row : table.rows()) {
        if (const std::size_t count = table.costs_in(row).size(); count != width)
            fail("line {}: this row has {} costs, but the first has {}", source.line_of(row), count,
                 width);
    }
    draft.grid = solid_grid(static_cast<std::int64_t>(width), std::ssize(table.rows()));
    Costs costs(draft.grid.width(), draft.grid.height());
    CommaDoubt commas;
    for (int y = 0; y < draft.grid.height(); ++y) {
        const CostTable::Fields fields = table.costs_in(table.rows()[y]);
        for (int x = 0; x < draft.grid.width(); ++x) {
            const std::string_view field = fields[x];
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
