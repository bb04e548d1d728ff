// Reads the lines above and below a grid: titles, sizes and places.

#include <algorithm>

#include "formats/text/block.hpp"
#include "maze/geometry.hpp"
#include "maze/say.hpp"
#include "maze/words.hpp"

namespace ratrun {
namespace {

std::string quoted_line(std::string_view line) {
    return excerpt(trim(line, " \t,;\""));
}

struct NumberLine {
    std::string_view written;
    std::vector<std::int64_t> numbers;

    [[nodiscard]] Point pair() const {
        const auto within = [](std::int64_t number) {
            return static_cast<int>(std::clamp<std::int64_t>(number, -max_side, max_side));
        };
        return {within(numbers.front()), within(numbers.back())};
    }
};

/// Such as "Start: 1, 1".
bool names_an_end(std::string_view line) {
    const std::size_t digit = line.find_first_of("0123456789");
    if (digit == std::string_view::npos || few_numbers(line.substr(digit)).size() != 2)
        return false;
    const std::string name = lower_case(trim(line.substr(0, digit), " \t:=(["));
    return name == "s" || name == "g" || name == "e" ||
           std::ranges::any_of(std::array{"start", "entr", "goal", "end", "exit", "finish"},
                               [&](const char* word) { return name.starts_with(word); });
}

/// Takes the lines that give the size out of the header.
void take_size(const Source& source, std::vector<NumberLine>& header, Draft& draft) {
    const Point size = shown(draft.unit, {draft.grid.width(), draft.grid.height()});
    // A size may also take a line for each side.
    for (auto line = header.begin(); header.end() - line > 1; ++line) {
        const Point both{line->pair().x, (line + 1)->pair().x};
        if (line->numbers.size() != 1 || (line + 1)->numbers.size() != 1 ||
            (both != size && both != Point{size.y, size.x}))
            continue;
        line->numbers.push_back(both.y);
        header.erase(line + 1);
        break;
    }
    const auto is_pair = [](const NumberLine& line) { return line.numbers.size() == 2; };
    if (header.size() == 3 && std::ranges::all_of(header, is_pair) && header[0].pair() == size &&
        draft.unit == Unit::tile) {
        draft.header_ends = {header[1].pair(), header[2].pair()};
        return header.clear();
    }
    const auto found = std::ranges::find_if(header, [&](const NumberLine& line) {
        return line.numbers.size() <= 2 &&
               (line.pair() == size || line.pair() == Point{size.y, size.x});
    });
    if (found != header.end()) return void(header.erase(found));
    // Two pairs may be the ends.
    if (const auto pairs = std::ranges::count_if(header, is_pair);
        pairs % 2 == 0 || draft.unit == Unit::cell)
        return;
    const NumberLine& line = *std::ranges::find_if(header, is_pair);
    if (const std::int64_t side = std::ranges::max(line.numbers); side > max_side)
        fail("line {}: the header's size {} is past the limit of {} tiles a side",
             source.line_of(line.written), side, max_side);
    fail(
        "line {}: the header says {} by {}, but the grid has {} columns and {} rows; correct or remove the header",
        source.line_of(line.written), line.numbers[0], line.numbers[1], size.x, size.y);
}

void doubt_ends(const Source& source, std::string_view line, Draft& draft) {
    if (!draft.header_ends.empty()) return;
    const Message doubt =
        say("line {}: cannot tell whether places such as {} are x,y or row,column",
            source.line_of(line), quoted_line(line))
            .offering({{"ends"}});
    if (!draft.start && !draft.start_doubt) draft.start_doubt = doubt;
    if (draft.goals.empty() && !draft.goal_doubt) draft.goal_doubt = doubt;
}

}  // namespace

Guess skipped_title(const Source& source, std::string_view line) {
    if (trim(line, "-_=~ \t").empty())
        return {"ruled-line", say("line {} was skipped as a ruled line", source.line_of(line))};
    return {"title",
            say("line {} was skipped as a title: {}", source.line_of(line), quoted_line(line))};
}

void read_surroundings(const Source& source, const Block& block, Draft& draft) {
    if (block.above.size() > most_titles)
        fail("line {}: the grid begins only here, after more than {} other lines",
             source.line_of(block.rows[0]), most_titles);
    if (area(draft.grid) <= 2 && block.below.size() > 1)
        fail("line {}: '{}' is no row of the grid; remove it, and keep one maze in a file",
             source.line_of(block.below[0]), quoted_line(block.below[0]));
    std::vector<Guess> guesses;
    std::vector<NumberLine> header;
    for (const std::string_view line : block.above) {
        std::vector<std::int64_t> numbers = few_numbers(line);
        numbers.empty() ? guesses.push_back(skipped_title(source, line))
                        : header.push_back({line, std::move(numbers)});
    }
    take_size(source, header, draft);
    Lines others = block.below;
    for (const NumberLine& line : header) {
        guesses.push_back({"count", say("line {} was skipped: {} is not the grid's size",
                                        source.line_of(line.written), quoted_line(line.written))});
        others.push_back(line.written);
    }
    if (!block.below.empty())
        guesses.push_back(
            {"trailer", say("from line {} on, the text is no part of the grid: {}",
                            source.line_of(block.below[0]), quoted_line(block.below[0]))});
    draft.guesses.insert(draft.guesses.begin(), guesses.begin(), guesses.end());

    const auto is_place = [](std::string_view line) { return few_numbers(line).size() == 2; };
    if (std::ranges::count_if(others, is_place) >= 2)
        doubt_ends(source, *std::ranges::find_if(others, is_place), draft);
    for (const Lines* lines : {&block.above, &block.below}) {
        if (const auto named = std::ranges::find_if(*lines, names_an_end); named != lines->end())
            doubt_ends(source, *named, draft);
    }
}

}  // namespace ratrun
