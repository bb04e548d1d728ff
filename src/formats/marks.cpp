#include "formats/marks.hpp"

#include "maze/say.hpp"
#include "maze/words.hpp"

namespace ratrun {

void MarkCollector::add(Role role, Symbol symbol, Point tile, std::string_view written) {
    if (role == Role::start) {
        if (draft_.start && draft_.start != tile && !draft_.start_doubt) {
            draft_.start_doubt =
                say("line {}, column {}: a second start '{}'; choose one with --from X,Y",
                    source_.line_of(written), source_.column_of(written), excerpt(written));
        }
        draft_.start = tile;
        return;
    }
    // G beside E, say, may well be a goal and an entrance.
    if (!draft_.goals.empty() && goal_symbol_ != upper_case(symbol) && !draft_.goal_doubt) {
        draft_.goal_doubt =
            say("line {}, column {}: a second kind of goal '{}'; choose one with --to X,Y",
                source_.line_of(written), source_.column_of(written), excerpt(written));
    }
    goal_symbol_ = upper_case(symbol);
    if (draft_.goals.empty() || draft_.goals.back() != tile) draft_.goals.push_back(tile);
}

void refuse_symbol(const Source& source, std::string_view written) {
    if (parse_number<double>(written))
        fail(
            "line {}, column {}: unknown symbol '{}'; if the numbers are costs, solve with --weighted, or else name the wall with --wall",
            source.line_of(written), source.column_of(written), excerpt(written));
    fail("line {}, column {}: unknown symbol '{}'; correct it, or name the wall symbol with --wall",
         source.line_of(written), source.column_of(written), excerpt(written));
}

}  // namespace ratrun
