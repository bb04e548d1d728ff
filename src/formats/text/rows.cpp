#include "formats/text/rows.hpp"

#include <algorithm>
#include <climits>
#include <numeric>

#include "formats/text/source.hpp"
#include "maze/words.hpp"

namespace ratrun {
namespace {

/// The row up to its last character that `unwanted` lets stand.
std::string_view without_trailing(std::string_view row, const auto& unwanted) {
    while (!row.empty()) {
        std::size_t last = row.size() - 1;
        while (last > 0 && (row[last] & 0xC0) == 0x80) --last;
        std::string_view tail = row.substr(last);
        if (!unwanted(take_symbol(tail))) break;
        row = row.substr(0, last);
    }
    return row;
}

bool is_one_string(std::string_view row) {
    return row.size() > 3 && is_quote(row.front()) && row.find(row.front(), 1) == row.size() - 1;
}

struct Census {
    bool commas = false;  // or semicolons
    bool tabs = false;
    bool bars = false;
    bool spaces = false;
    bool zeros = false;
    bool other_floor = false;
    bool touching = false;
    std::size_t digits = 0;
    std::size_t others = 0;
};

Census take_census(std::span<const std::string_view> rows, Symbol wall) {
    Census census;
    for (std::string_view row : rows) {
        Symbol previous = ' ';
        while (!row.empty()) {
            const Symbol symbol = take_symbol(row);
            if (is_quote(symbol)) continue;
            if (is_blank(symbol)) {
                (symbol == '\t' ? census.tabs : census.spaces) = true;
            } else if (is_delimiter(symbol) && symbol != wall) {
                (symbol == '|' ? census.bars : census.commas) = true;
            } else {
                census.touching |= !is_blank(previous);
                census.zeros |= symbol == '0';
                ++(is_digit(symbol) ? census.digits : census.others);
                if (!census.other_floor && symbol != previous) {
                    const Role role = usual_role(symbol);
                    census.other_floor =
                        wall == 0 ? role == Role::floor
                                  : symbol != wall && role != Role::start && role != Role::goal;
                }
            }
            previous = symbol;
        }
        // Symbols that touch, with no separator so far: no later row can change the answer.
        if (census.touching && census.digits == 0 && census.others > 4096 && !census.spaces) break;
    }
    return census;
}

bool spells_truth_values(std::string_view row) {
    const std::string_view first = take_field(row, Split::spaces);
    return first.size() > 3 && is_digit(symbol_of_field(first)) && is_letter(first[0]);
}

/// Whether symbols stand only in every second or third column, as `' '.join(row)` puts them.
struct Spacing {
    Split split = Split::characters;
    bool words_are_even = true;
};

Spacing spacing_of(std::span<const std::string_view> rows) {
    int pitch = 0;
    int nearest = INT_MAX;
    int usual_words = 0;
    Spacing spacing;
    for (std::string_view row : rows) {
        int words = 0;
        for (int column = 0, previous = -1; !row.empty(); ++column) {
            if (take_symbol(row) == ' ') continue;
            if (pitch == 0 || column % pitch != 0) pitch = std::gcd(pitch, column);
            if (previous >= 0) nearest = std::min(nearest, column - previous);
            previous = column;
            ++words;
        }
        spacing.words_are_even &= usual_words == 0 || usual_words == words;
        usual_words = words;
    }
    if (rows.size() > 1 && nearest == pitch && pitch <= 3)
        spacing.split = pitch == 2 ? Split::every_second : Split::every_third;
    return spacing;
}

Split choose_split(std::span<const std::string_view> rows, Symbol wall) {
    const Census census = take_census(rows, wall);
    const bool numbers =
        census.zeros && 2 * census.digits >= census.others && (wall != '0' || census.other_floor);
    if (census.commas || (census.bars && numbers)) return Split::fields;
    if (numbers) return census.spaces || census.tabs ? Split::spaces : Split::characters;
    if (census.tabs) return Split::fields;
    if (spells_truth_values(rows.front())) return Split::spaces;
    if (!census.spaces || census.touching) return Split::characters;
    const Spacing spacing = spacing_of(rows);
    const bool spaces_are_floor =
        !census.other_floor || (spacing.split != Split::characters && !spacing.words_are_even);
    return spaces_are_floor ? spacing.split : Split::spaces;
}

void remove_empty_first_columns(std::span<std::string_view> rows) {
    const auto begins_empty = [](std::string_view row) {
        return !row.empty() && take_field(row, Split::fields).empty();
    };
    while (std::ranges::all_of(rows, begins_empty)) {
        for (std::string_view& row : rows) take_field(row, Split::fields);
    }
}

}  // namespace

std::string_view take_field(std::string_view& row, Split split) {
    const char* begin = nullptr;
    const char* end = row.data();
    while (!row.empty()) {
        const char* here = row.data();
        const Symbol symbol = take_symbol(row);
        if (split == Split::fields ? is_delimiter(symbol) : is_blank(symbol) && begin != nullptr)
            break;
        if (is_blank(symbol) || is_quote(symbol)) continue;
        if (begin == nullptr) begin = here;
        end = row.data();
    }
    return {begin != nullptr ? begin : end, end};
}

Split tidy_rows(std::span<std::string_view> rows, Symbol wall) {
    const auto trim_rows = [&] {
        remove_indent(rows);
        for (std::string_view& row : rows) {
            row = without_trailing(
                row, [&](Symbol s) { return is_blank(s) || (is_delimiter(s) && s != wall); });
        }
    };
    // A single column beside empty ones is about to lose all its separators.
    const bool is_one_column = std::ranges::all_of(rows, [&](std::string_view row) {
        const std::string_view content = trim(row, ",;\t");
        return content.size() < row.size() && wall != ',' && wall != ';' &&
               symbol_of_field(content) != unreadable_symbol;
    });
    trim_rows();
    if (std::ranges::all_of(rows, is_one_string)) {
        for (std::string_view& row : rows) row = row.substr(1, row.size() - 2);
        trim_rows();
    }
    const Split split = is_one_column ? Split::fields : choose_split(rows, wall);
    if (split == Split::fields) remove_empty_first_columns(rows);
    return split;
}

}  // namespace ratrun
