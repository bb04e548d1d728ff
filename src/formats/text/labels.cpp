// Finds the header row and the index that pandas, R and spreadsheets write round a table.

#include <algorithm>
#include <span>

#include "formats/text/block.hpp"
#include "formats/text/rows.hpp"
#include "maze/say.hpp"
#include "maze/words.hpp"

namespace ratrun {
namespace {

/// A run that goes past 4 has a number that no tile is.
constexpr std::size_t beyond_doubt = 6;

Split split_of(std::string_view row) {
    return contains_any(row, ",;\t") ? Split::fields : Split::spaces;
}

Lines fields_of(std::string_view row) {
    Lines fields;
    const Split split = split_of(row);
    for (row = trim_end(row, " \t,;"); !row.empty() && fields.size() <= max_side;)
        fields.push_back(take_field(row, split));
    return fields;
}

bool counts_from(int first, std::span<const std::string_view> labels) {
    return std::ranges::all_of(labels,
                               [&](auto label) { return parse_number<int>(label) == first++; });
}

/// R's V1, V2 and the like.
bool are_numbered_names(std::span<const std::string_view> labels) {
    Lines numbers;
    for (const std::string_view label : labels) {
        const std::size_t digit = label.find_first_of("0123456789");
        if (digit == 0 || digit == std::string_view::npos) return false;
        numbers.push_back(label.substr(digit));
    }
    return counts_from(0, numbers) || counts_from(1, numbers);
}

bool spells_alphabet(std::span<const std::string_view> labels) {
    Symbol letter = 'A';
    return std::ranges::all_of(
        labels.first(std::min<std::size_t>(labels.size(), 26)),
        [&](auto label) { return label.size() == 1 && upper_case(label[0]) == letter++; });
}

/// Whether a header's first field stands over an index: it is empty, or a word unlike the rest.
bool is_corner(const Lines& fields) {
    const bool is_word = fields[0].size() > 1 && std::ranges::all_of(fields[0], is_letter) &&
                         symbol_of_field(fields[0]) == unreadable_symbol;
    return fields[0].empty() || (is_word && fields[1].size() == 1);
}

/// 0,1,2 are also floor, wall and start. They are those if a goal, and no other start, is left.
bool are_tiles(std::size_t labels, std::span<const std::string_view> rest) {
    const auto has = [&](std::string_view symbols) {
        return std::ranges::any_of(
            rest, [&](std::string_view row) { return contains_any(row, symbols); });
    };
    return labels < 3 || (labels == 3 && has("3") && !has("2"));
}

}  // namespace

std::string_view take_column_labels(const Source& source, Lines& lines,
                                    std::vector<Guess>& guesses) {
    const std::string_view line = lines.front();
    const Lines fields = lines.size() > 1 ? fields_of(line) : Lines{};
    if (fields.size() < 2) return {};
    const bool has_corner = is_corner(fields);
    const auto labels = std::span(fields).subspan(has_corner ? 1 : 0);
    const bool over_index = has_corner || fields_of(lines[1]).size() == fields.size() + 1;
    const Lines rest(lines.begin() + 1, lines.end());
    // Above an index, the first label of the rows backs the header up.
    const std::string_view first_index = fields_of(lines[1]).front();
    const bool backed = over_index && (first_index == "0" || first_index == "1") &&
                        labels.size() > 1 &&
                        (has_corner || line.starts_with(' ') || labels.size() > 2);
    const bool are_labels =
        are_numbered_names(labels) ||
        (counts_from(0, labels) && (backed || !are_tiles(labels.size(), rest))) ||
        (counts_from(1, labels) &&
         ((backed && labels.size() > 2) || labels.size() + 1 >= beyond_doubt)) ||
        (spells_alphabet(labels) && (backed || labels.size() > 2));
    if (!are_labels) return {};
    guesses.push_back(
        {"header", say("line {} was skipped as the columns' names", source.line_of(line))});
    lines = rest;
    return line;
}

void remove_row_labels(std::string_view heading, Lines& rows, std::vector<Guess>& guesses) {
    Lines labels;
    Lines rest = rows;
    Lines filled;
    for (std::string_view& row : rest) {
        if (is_blank_row(row)) continue;
        if (filled.empty() && fields_of(row).size() < 2 && split_of(row) == Split::spaces) return;
        labels.push_back(take_field(row, split_of(row)));
        filled.push_back(row);
    }
    const bool from_zero = counts_from(0, labels);
    if (!from_zero && !counts_from(1, labels)) return;

    const std::string_view first = *std::ranges::find_if_not(rows, is_blank_row);
    const Lines names = fields_of(heading);
    const bool under_corner =
        names.size() > 1 && (is_corner(names) || names.size() + 1 == fields_of(first).size());
    const bool quoted_alone =
        is_quote(first.front()) && trim(filled[0]).size() > 1 && is_digit(trim(filled[0]).front());
    const bool is_index =
        under_corner || quoted_alone || labels.size() + (from_zero ? 0 : 1) >= beyond_doubt ||
        (from_zero && split_of(first) == Split::fields && !are_tiles(labels.size(), filled));
    if (!is_index) return;
    guesses.push_back({"index", say("the first column was skipped as the rows' numbers")});
    rows = std::move(rest);
}

}  // namespace ratrun
