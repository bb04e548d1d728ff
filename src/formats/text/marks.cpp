#include "formats/text/readers.hpp"

namespace ratrun {

void MarkCollector::add(Role role, Symbol symbol, Point tile, std::string_view written) {
    if (role == Role::start) {
        if (draft_.start && draft_.start != tile && !draft_.start_doubt) {
            draft_.start_doubt =
                say("line {}, column {}: a second start '{}'", source_.line_of(written),
                    source_.column_of(written), excerpt(written))
                    .offering({{"start"}});
        }
        draft_.start = tile;
        return;
    }
    // G beside E, say, may well be a goal and an entrance.
    if (!draft_.goals.empty() && goal_symbol_ != upper_case(symbol) && !draft_.goal_doubt) {
        draft_.goal_doubt =
            say("line {}, column {}: a second kind of goal '{}'", source_.line_of(written),
                source_.column_of(written), excerpt(written))
                .offering({{"goal"}});
    }
    goal_symbol_ = upper_case(symbol);
    if (draft_.goals.empty() || draft_.goals.back() != tile) draft_.goals.push_back(tile);
}

void MarkCollector::add_drawn(Symbol symbol, Point tile, std::string_view written) {
    const Role role = usual_role(symbol);
    if (role == Role::floor || symbol == '*') return;  // a route that was drawn in
    if (role != Role::start && role != Role::goal)
        fail("line {}, column {}: unknown symbol '{}'; cells may hold only a start or a goal",
             source_.line_of(written), source_.column_of(written), excerpt(written));
    add(role, symbol, tile, written);
}

void refuse_symbol(const Source& source, std::string_view written) {
    if (parse_number<double>(written))
        fail(
            {{"costs"}, {"wall"}},
            "line {}, column {}: unknown symbol '{}'; the numbers may be costs, or one of them the wall",
            source.line_of(written), source.column_of(written), excerpt(written));
    fail({{"wall"}},
         "line {}, column {}: unknown symbol '{}'; correct it, or name the wall's symbol",
         source.line_of(written), source.column_of(written), excerpt(written));
}

}  // namespace ratrun
