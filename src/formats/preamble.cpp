#include "formats/preamble.hpp"

#include <algorithm>
#include <bit>
#include <set>

#include "formats/rows.hpp"
#include "maze/say.hpp"
#include "maze/words.hpp"

namespace ratrun {
namespace {

constexpr std::string_view field_separators = " \t,;\"";

/// Enough of a line to judge it by.
std::string_view head_of(std::string_view line) {
    return line.substr(0, 4096);
}

/// One or two whole numbers, or nothing.
std::vector<std::int64_t> header_numbers(std::string_view line) {
    std::vector<std::int64_t> numbers;
    const bool by_x = line.size() < 24 && !line.empty() && is_digit(line.front()) &&
                      std::ranges::count(line, 'x') == 1;
    for (const std::string_view word : split(line, by_x ? " x" : field_separators, 3)) {
        const auto number = parse_number<std::int64_t>(word);
        if (!number || (word.size() > 1 && word.front() == '0')) return {};
        numbers.push_back(*number);
    }
    return numbers.size() <= 2 ? numbers : std::vector<std::int64_t>{};
}

/// Letters such as a, e and s are marks, but not inside a word. X and o fill whole rows.
bool is_title(std::string_view line, const std::set<Symbol>& also_known) {
    const std::string_view comment = line.starts_with("# ") ? line.substr(2, 4) : "";
    if (comment.size() == 4 && std::ranges::all_of(comment, is_letter) &&
        std::set(comment.begin(), comment.end()).size() > 2)
        return true;
    std::size_t known = 0;
    std::size_t foreign = 0;
    std::size_t known_in_word = 0;
    std::uint32_t letters_in_word = 0;
    const auto end_word = [&] {
        (std::popcount(letters_in_word) >= 3 ? foreign : known) += known_in_word;
        known_in_word = letters_in_word = 0;
    };
    for (line = head_of(line); !line.empty();) {
        const Symbol symbol = upper_case(take_symbol(line));
        if (!is_letter(symbol)) end_word();
        if (is_blank(symbol) || is_delimiter(symbol) || is_quote(symbol)) continue;
        const bool fills_rows = symbol == 'X' || symbol == 'O' || also_known.contains(symbol);
        if (is_letter(symbol) && !fills_rows) letters_in_word |= 1U << (symbol - 'A');
        if (fills_rows) {
            ++known;
        } else if (usual_role(symbol) == Role::unknown) {
            ++foreign;
        } else {
            ++(is_letter(symbol) ? known_in_word : known);
        }
    }
    end_word();
    return foreign > known;
}

/// Where --wall makes every symbol a maze symbol, the lower rows show which are in use.
std::set<Symbol> symbols_in_use(const Lines& lines, Symbol wall) {
    std::set<Symbol> symbols;
    if (wall == 0) return symbols;
    symbols.insert(upper_case(wall));
    for (std::size_t i =
             std::max(lines.size() / 2, lines.size() - std::min<std::size_t>(lines.size(), 20));
         i < lines.size(); ++i) {
        for (std::string_view rest = head_of(lines[i]); !rest.empty();)
            symbols.insert(upper_case(take_symbol(rest)));
    }
    return symbols;
}

/// A line of dashes above or below a grid that has another floor and no dashes of its own.
bool is_rule(std::string_view line, std::span<const std::string_view> rows) {
    line = trim(line);
    if (line.size() < 3 || std::string_view("-_=~").find(line[0]) == std::string_view::npos ||
        line.find_first_not_of(line[0]) != std::string_view::npos)
        return false;
    const auto has = [&](std::string_view symbols) {
        return std::ranges::any_of(rows, [&](std::string_view row) {
            return row != line && row.find_first_of(symbols) != std::string_view::npos;
        });
    };
    return !has(line.substr(0, 1)) && has(" ._-0");
}

bool could_be_row(std::string_view line, std::string_view last_row) {
    const auto words = split(line, field_separators, 3);
    const auto last_words = split(last_row, field_separators, 3);
    if (words.size() != last_words.size() || line.find_first_of("56789x") != std::string_view::npos)
        return false;
    return words[0].size() == last_words[0].size() &&
           last_row.find_first_of("01234SG") != std::string_view::npos;
}

bool spells_out_tiles(std::string_view line) {
    line = head_of(line);
    const std::string_view first = take_field(line, Split::fields);
    const auto words = split(first, blanks, 1);
    return !words.empty() && words[0].size() > 3 && is_digit(symbol_of_field(words[0]));
}

Guess skipped_count(const Source& source, std::string_view line) {
    return {"count", say("line {} was skipped: the lone number {} is not the grid's size",
                         source.line_of(line), excerpt(trim(line, field_separators)))};
}

}  // namespace

Guess skipped_title(const Source& source, std::string_view line) {
    return {"title", say("line {} was skipped as a title: {}", source.line_of(line),
                         excerpt(trim(line, field_separators)))};
}

std::string_view skip_titles(const Source& source, Lines& lines, Symbol wall,
                             std::vector<Guess>& guesses) {
    const std::set<Symbol> in_use = symbols_in_use(lines, wall);
    std::size_t titles = 0;
    while (titles < std::min(lines.size(), most_titles) && header_numbers(lines[titles]).empty() &&
           !spells_out_tiles(lines[titles]) && is_title(lines[titles], in_use)) {
        ++titles;
    }
    // With no grid below them they are rows of unknown symbols, and are refused as such.
    if (titles == lines.size() || titles == most_titles) return {};
    for (std::size_t i = 0; i < titles; ++i) guesses.push_back(skipped_title(source, lines[i]));
    const std::string_view last_title = titles > 0 ? lines[titles - 1] : std::string_view();
    lines.erase(lines.begin(), lines.begin() + titles);
    for (const bool above : {true, false}) {
        const auto edge = above ? lines.begin() : lines.end() - 1;
        if (wall != 0 || !is_rule(*edge, lines)) continue;
        guesses.push_back(
            {"ruled-line", say("line {} was skipped as a ruled line", source.line_of(*edge))});
        lines.erase(edge);
    }
    return last_title;
}

SizeHeader take_size_header(const Source& source, Lines& lines, std::vector<Guess>& guesses) {
    SizeHeader header{lines.front(), {}};
    std::size_t taken = 0;
    for (; taken < 3 && taken + 1 < lines.size(); ++taken) {
        const std::vector<std::int64_t> numbers = header_numbers(lines[taken]);
        if (numbers.empty() || could_be_row(lines[taken], lines.back())) break;
        // A long run of ones and zeros is a row of the wrong length.
        const std::string_view digits = trim(lines[taken]);
        if (digits.size() > 3 && digits.find_first_not_of("01") == std::string_view::npos &&
            numbers[0] != std::ssize(lines) - 1)
            break;
        header.numbers.insert(header.numbers.end(), numbers.begin(), numbers.end());
    }
    // Programming contests put the number of cases above the size.
    if (header.numbers.size() == 3 && taken == 2 && header_numbers(lines[0]).size() == 1) {
        guesses.push_back(skipped_count(source, lines[0]));
        header = {lines[1], header_numbers(lines[1])};
    }
    const std::size_t count = header.numbers.size();
    if (count > 2 && count != 6) {
        fail("line {}: cannot read this header; it should be a size, or a size, a start and a goal",
             source.line_of(header.written));
    }
    for (std::size_t i = 0; count > 1 && i < 2; ++i) {
        if (header.numbers[i] <= max_side) continue;
        fail("line {}: the header's size {} is past the limit of {} tiles a side",
             source.line_of(header.written), header.numbers[i], max_side);
    }
    lines.erase(lines.begin(), lines.begin() + taken);
    return header;
}

void apply_header(const Source& source, const SizeHeader& header, Draft& draft) {
    const std::vector<std::int64_t>& numbers = header.numbers;
    if (numbers.empty()) return;
    const std::int64_t first = numbers[0];
    const std::int64_t second = numbers[numbers.size() > 1 ? 1 : 0];
    const int width = draft.grid.width();
    const int height = draft.grid.height();
    const bool rows_first = numbers.size() == 2 && first == height && second == width;
    if (!rows_first && (first != width || second != height)) {
        if (numbers.size() == 1) {
            draft.guesses.push_back(skipped_count(source, header.written));
            return;
        }
        fail(
            "line {}: the header says {} by {}, but the grid has {} columns and {} rows; correct or remove the header",
            source.line_of(header.written), first, second, width, height);
    }
    const auto coordinate = [&](std::size_t i) {
        return static_cast<int>(std::clamp<std::int64_t>(numbers[i], -max_side, max_side));
    };
    for (std::size_t i = 2; i < numbers.size(); i += 2)
        draft.header_ends.push_back({coordinate(i), coordinate(i + 1)});
}

}  // namespace ratrun
