#include "formats/text/cost_table.hpp"

#include <algorithm>
#include <cmath>

#include "formats/text/rows.hpp"
#include "maze/say.hpp"
#include "maze/words.hpp"

namespace ratrun {
namespace {

using Fields = CostTable::Fields;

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

char cost_separator(std::string_view row) {
    for (const char separator : {';', '\t', ','}) {
        if (contains(trim(row), separator)) return separator;
    }
    return contains(trim(row), ' ') || contains(row, '.') ? ' ' : 0;
}

bool count_from(std::size_t first, std::span<const std::string_view> fields) {
    return !fields.empty() && std::ranges::all_of(fields, [&](std::string_view field) {
        return field == spell(first++);
    });
}

bool are_numbering(std::span<const std::string_view> fields) {
    return count_from(0, fields) || count_from(1, fields);
}

bool is_no_cost(std::string_view field) {
    return !field.empty() && !cost_in(field);
}

/// Letters among numbers are tiles, and so is one letter over and over.
bool are_words(std::string_view row, char separator) {
    const Fields fields = cost_fields(row, separator);
    if (row.starts_with("# ") && std::ranges::any_of(fields, is_no_cost)) return true;
    std::set<std::string_view> names;
    std::ranges::copy_if(fields, std::inserter(names, names.end()), is_no_cost);
    const auto is_letter_alone = [](std::string_view name) { return name.size() == 1; };
    const auto is_number = [](std::string_view field) {
        return !field.empty() && is_digit(field[0]);
    };
    if (fields.size() > 1 && std::ranges::all_of(names, is_letter_alone) &&
        (names.size() == 1 || std::ranges::any_of(fields, is_number)))
        return false;
    return 2 * std::ranges::count_if(fields, is_no_cost) >=
           std::ssize(fields) - std::ranges::count(fields, "");
}

/// MATLAB's display takes out a factor, and folds a wide matrix.
void refuse_display(const Source& source, const Lines& rows) {
    for (const std::string_view row : rows) {
        const std::string_view line = trim(row);
        if ((line.starts_with("1.0e") && line.ends_with('*')) ||
            (line.starts_with("Columns ") && contains(line, " through ")))
            fail(
                "line {}: MATLAB has scaled or folded this matrix to show it; save it with writematrix",
                source.line_of(row));
    }
}

}  // namespace

Block find_cost_block(const Lines& lines) {
    Block block = find_block(lines, [](std::string_view line, const std::set<Symbol>& /*symbols*/) {
        return few_numbers(line).empty() && are_words(line, cost_separator(line));
    });
    // What is not a size is left to the table, since it may name the columns.
    for (; !block.above.empty() && few_numbers(block.above.back()).empty(); block.above.pop_back())
        block.rows.insert(block.rows.begin(), block.above.back());
    return block;
}

std::optional<double> cost_in(std::string_view field) {
    std::string plain = lower_case(field.substr(0, 60));
    if (plain == "#") return 0;
    if (plain == "s" || plain == "g" || plain == "e") return 1;
    if (plain.ends_with("inf") || plain.ends_with("infinity") || plain == "∞") return INFINITY;
    if (plain == "nan") return NAN;
    std::ranges::replace(plain, ',', '.');  // it is no separator here
    return parse_number<double>(plain);
}

CostTable::CostTable(const Source& source, Lines rows, bool may_have_labels,
                     std::vector<Guess>& guesses)
    : rows_(std::move(rows)), separator_(cost_separator(rows_.back())) {
    if (!may_have_labels) return;
    refuse_display(source, rows_);
    // A table need not begin in a spreadsheet's first column.
    labels_ = max_side;
    for (auto row = rows_.rbegin();
         row != rows_.rend() && labels_ > 0 && !are_words(*row, separator_); ++row) {
        const Fields fields = cost_fields(*row, separator_);
        labels_ = std::min<std::size_t>(
            labels_, std::ranges::find_if_not(fields, &std::string_view::empty) - fields.begin());
    }
    if (labels_ == max_side) labels_ = 0;
    skip_labels(source, guesses);
}

Fields CostTable::costs_in(std::string_view row) const {
    Fields fields = cost_fields(row, separator_);
    fields.erase(fields.begin(),
                 fields.begin() + std::min<std::ptrdiff_t>(labels_, std::ssize(fields)));
    return fields;
}

Fields CostTable::first_column() const {
    Fields column;
    for (const std::string_view row : rows_) {
        const Fields fields = costs_in(row);
        column.push_back(fields.empty() ? "" : fields[0]);
    }
    return column;
}

void CostTable::skip_labels(const Source& source, std::vector<Guess>& guesses) {
    const std::size_t width = costs_in(rows_.back()).size();
    // Above an index, the corner is empty, missing or a name.
    const auto heads_index = [&](const Fields& top) {
        return top.size() > 1 &&
               (top.size() + 1 == width ? are_numbering(top)
                                        : top.size() == width && !cost_in(top[0]) &&
                                              are_numbering(std::span(top).subspan(1)));
    };
    Fields header;
    while (
        rows_.size() > 1 && guesses.size() < most_titles &&
        (are_words(rows_[0], separator_) || (separator_ != 0 && heads_index(costs_in(rows_[0]))))) {
        header = costs_in(rows_[0]);
        guesses.push_back(skipped_title(source, rows_[0]));
        rows_.erase(rows_.begin());
    }
    if (separator_ == 0) return;

    const Fields column = first_column();
    const Fields top = costs_in(rows_[0]);
    const bool names_columns = header.size() == width && width > 1;
    if ((names_columns && (header[0].empty() || heads_index(header))) ||
        (header.size() + 1 == width && header.size() > 1 && are_numbering(column) &&
         (heads_index(header) || column.size() > 2))) {
        ++labels_;
    } else if (column.size() > 2 &&
               (names_columns ? are_numbering(column) : count_from(0, column))) {
        fail(
            "cannot tell whether the first column holds costs or the rows' numbers; remove it, or write its first cost with a decimal point");
    } else if (top.size() > (separator_ == ' ' ? 3 : 2) && count_from(0, top)) {
        fail(
            "line {}: cannot tell whether these are costs or the columns' numbers; remove the line, or write its 0 as #",
            source.line_of(rows_[0]));
    } else if ((top.size() > 3 && count_from(1, top)) ||
               (column.size() > 3 && count_from(1, column))) {
        guesses.push_back(
            {"labels",
             say("the first row or column counts 1, 2, 3 and is read as costs; remove it if it is only numbering")});
    }
}

}  // namespace ratrun
