#include "formats/text/block.hpp"

#include <algorithm>
#include <bit>
#include <map>

#include "formats/text/rows.hpp"
#include "maze/words.hpp"

namespace ratrun {
namespace {

/// Enough of a line to judge it by.
std::string_view head_of(std::string_view line) {
    return line.substr(0, 4096);
}

bool is_number(std::string_view word) {
    return parse_number<double>(word).has_value();
}

/// Its words, if each is one symbol or a number.
Lines tile_words(std::string_view line) {
    const Lines words = split(head_of(line), " ", max_side);
    const auto is_tile = [](std::string_view word) { return word.size() == 1 || is_number(word); };
    return std::ranges::all_of(words, is_tile) ? words : Lines{};
}

bool has_empty_field(std::string_view line) {
    line = trim_end(line, " \t,;");
    return std::ranges::any_of(std::array{",,", ";;", "\t\t"}, [&](std::string_view empty) {
        return line.starts_with(empty[0]) || contains(line, empty);
    });
}

/// How a line would divide into tiles, were it a row.
struct RowShape {
    Split split = Split::characters;
    int tiles = 0;

    explicit RowShape(std::string_view whole) {
        const std::string_view line = trim(trim_end(head_of(whole), " \t,;\""), " \"");
        // A comma beside a semicolon or a tab is a decimal point.
        for (const char separator : {';', '\t', ','}) {
            if (!contains(line, separator)) continue;
            split = Split::fields;
            tiles = 1 + static_cast<int>(std::ranges::count(line, separator));
            return;
        }
        const Lines words = tile_words(line);
        if (words.size() > 1 && std::ranges::any_of(words, is_number)) split = Split::spaces;
        for_each_tile(split == Split::spaces ? line : head_of(whole), split,
                      [&](Symbol /*symbol*/, std::string_view /*written*/) { ++tiles; });
    }

    friend auto operator<=>(const RowShape&, const RowShape&) = default;
};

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

bool spells_out_tiles(std::string_view line) {
    line = head_of(line);
    const auto words = split(take_field(line, Split::fields), blanks, 1);
    return !words.empty() && words[0].size() > 3 && is_digit(symbol_of_field(words[0]));
}

bool is_dashes(std::string_view line) {
    line = trim(line);
    return line.size() >= 3 && contains("-_=~", line[0]) &&
           line.find_first_not_of(line[0]) == std::string_view::npos;
}

void add_symbols(std::string_view line, std::set<Symbol>& symbols) {
    for (line = head_of(line); !line.empty();) symbols.insert(upper_case(take_symbol(line)));
}

/// The size and the two ends, which above a small grid could be taken for its rows.
bool has_header_of_pairs(const Lines& lines) {
    const std::int64_t height = std::ssize(lines) - 3;
    if (height < 1) return false;
    const std::int64_t width = RowShape(lines[3]).tiles;
    const auto is_place = [&](const std::vector<std::int64_t>& pair) {
        return pair.size() == 2 && pair[0] >= 0 && pair[0] < width && pair[1] >= 0 &&
               pair[1] < height;
    };
    return few_numbers(lines[0]) == std::vector{width, height} && is_place(few_numbers(lines[1])) &&
           is_place(few_numbers(lines[2])) && lines[1] != lines[2];
}

/// Tells rows from other lines, by a sample of the text.
class RowModel {
public:
    RowModel(const Lines& lines, const IsWords& is_words, bool has_rules)
        : is_words_(is_words), has_rules_(has_rules), shape_(lines[0]) {
        constexpr std::size_t sample_lines = 200;
        Lines sample;
        for (std::size_t i = 0; i < lines.size(); i += 1 + lines.size() / sample_lines)
            sample.push_back(lines[i]);
        // Words count only where there is nothing else, and then a few numbers. Letters count half.
        std::map<RowShape, std::array<std::ptrdiff_t, 3>> tiles_by_kind;
        for (const std::string_view line : sample) {
            const RowShape shape(line);
            const std::size_t count = few_numbers(line).size();
            const bool is_few = count == 2 || (count == 1 && shape.tiles <= 4);
            const auto letters = std::ranges::count_if(head_of(line), is_letter);
            tiles_by_kind[shape][is_words(line, {}) ? 2
                                 : is_few           ? 1
                                                    : 0] +=
                std::max<std::ptrdiff_t>(1, shape.tiles - letters / 2);
        }
        shape_ = std::ranges::max_element(tiles_by_kind, {}, [](const auto& entry) {
                     return entry.second;
                 })->first;
        has_rows_ = tiles_by_kind[shape_][0] + tiles_by_kind[shape_][1] > 0;
        for (const std::string_view line : sample) {
            if (is_dashes(line) || is_words(line, {})) continue;
            add_symbols(line, all_symbols_);
            has_empty_fields_ |= has_empty_field(line);
        }
        std::erase_if(sample, [&](std::string_view line) { return !fits(line); });
        example_ = sample.back();
        // The first may be a title that is as long as a row.
        for (std::size_t i = sample.size() > 1 ? 1 : 0; i < sample.size(); ++i)
            add_symbols(sample[i], symbols_);
    }

    [[nodiscard]] bool fits(std::string_view line) const { return RowShape(line) == shape_; }
    [[nodiscard]] bool has_words(std::string_view line) const { return is_words_(line, symbols_); }

    /// How many of the lines, which run from one end of the text inwards, are no part of the grid.
    [[nodiscard]] std::size_t count_outside(const Lines& lines, bool from_top) const {
        std::size_t outside = 0;
        for (std::size_t i = 0; i + 1 < lines.size(); ++i) {
            if (is_aside(lines[i], from_top)) {
                outside = i + 1;
            } else if (fits(lines[i]) ||
                       (is_of_symbols(lines[i]) && 2 * RowShape(lines[i]).tiles > shape_.tiles)) {
                break;
            }
        }
        // Alone under the grid, a few of its own numbers are more likely a row that was cut short.
        const bool may_be_cut_short =
            !from_top && outside == 1 && !few_numbers(lines[0]).empty() &&
            (is_of_symbols(lines[0]) || shape_.split != Split::characters) &&
            RowShape(lines[0]).split == shape_.split;
        return may_be_cut_short ? 0 : outside;
    }

private:
    [[nodiscard]] bool is_of_symbols(std::string_view line) const {
        std::set<Symbol> used;
        add_symbols(line, used);
        return std::ranges::all_of(used, [&](Symbol symbol) {
            return symbols_.contains(symbol) || is_blank(symbol) || symbol == '0' ||
                   symbol == '1' || usual_role(symbol) > Role::wall;
        });
    }

    [[nodiscard]] bool is_aside(std::string_view line, bool is_above) const {
        const RowShape shape(line);
        const std::vector<std::int64_t> numbers = few_numbers(line);
        if (has_rules_ && is_rule(line)) return true;
        if (is_row_with_remark(line) || (!has_words(line) && is_as_long_as_a_row(line)))
            return false;
        if (shape == shape_) return is_above && has_rows_ && has_words(line);
        if (numbers.empty()) return has_words(line) || is_setting(line);
        if (shape.split != shape_.split) return numbers.size() <= 2 || !is_of_symbols(line);
        if (shape.split != Split::characters)
            return numbers.size() <= 2 || shape.tiles + 2 <= shape_.tiles / 2;
        // A long run of digits is a row of the wrong length.
        return numbers.size() > 1 || shape.tiles <= 3 || 10 * shape.tiles < shape_.tiles;
    }

    /// Blank floor and decimal commas make rows unlike in shape, but not in length.
    [[nodiscard]] bool is_as_long_as_a_row(std::string_view line) const {
        const auto separators = [](std::string_view row) {
            return std::ranges::count_if(row, is_delimiter);
        };
        const std::size_t words = tile_words(line).size();
        return (line.size() == example_.size() && symbols_.contains(' ') && is_of_symbols(line)) ||
               (has_empty_fields_ && separators(line) == separators(example_)) ||
               (words > 1 && words == split(head_of(example_), " ", max_side).size() &&
                !contains(example_, ", "));
    }

    /// A row of a table with words in a field or two.
    [[nodiscard]] bool is_row_with_remark(std::string_view line) const {
        const RowShape shape(line);
        if (shape.split != Split::fields || shape_.split != Split::fields ||
            shape.tiles < std::max(shape_.tiles, 3))
            return false;
        int tiles = 0;
        for_each_tile(head_of(line), Split::fields, [&](Symbol symbol, std::string_view written) {
            tiles += symbol != unreadable_symbol &&
                             (is_of_symbols(written) || parse_number<double>(written))
                         ? 1
                         : 0;
        });
        return 3 * tiles >= 2 * shape.tiles;
    }

    /// A name and some numbers, such as "S 1 1" or "F 40,40,40".
    [[nodiscard]] bool is_setting(std::string_view line) const {
        const std::size_t digit = line.find_first_of("0123456789");
        return digit != std::string_view::npos && is_letter(line[0]) &&
               contains_any(line.substr(0, digit), " :=") &&
               !few_numbers(line.substr(digit)).empty() &&
               std::abs(RowShape(line).tiles - shape_.tiles) > 1 && !is_of_symbols(line);
    }

    /// A line of dashes beside a grid that has another floor and no dashes of its own.
    [[nodiscard]] bool is_rule(std::string_view line) const {
        const auto is_used = [&](Symbol symbol) { return all_symbols_.contains(symbol); };
        return is_dashes(line) && !is_used(trim(line)[0]) &&
               std::ranges::any_of(std::string_view(" ._-0"), is_used);
    }

    const IsWords& is_words_;
    bool has_rules_;
    RowShape shape_;
    std::string_view example_;
    bool has_rows_ = false;
    bool has_empty_fields_ = false;
    std::set<Symbol> symbols_;      // of the lines that fit
    std::set<Symbol> all_symbols_;  // of those that are neither words nor dashes
};

}  // namespace

std::vector<std::int64_t> few_numbers(std::string_view line) {
    constexpr std::size_t most = 4;
    if (line.size() > 60) return {};
    const std::string_view bare = trim(line);
    if (has_empty_field(line)) return {};
    const bool is_size =
        std::ranges::count(bare, 'x') == 1 && is_digit(bare.front()) && is_digit(bare.back());
    std::vector<std::int64_t> numbers;
    for (const std::string_view word : split(line, is_size ? " x" : " \t,;\"()[]", most + 1)) {
        const auto number = parse_number<std::int64_t>(word);
        if (!number || (word.size() > 1 && word.front() == '0')) return {};
        numbers.push_back(*number);
    }
    return numbers.size() <= most ? numbers : std::vector<std::int64_t>{};
}

Block find_block(const Lines& lines, const IsWords& is_words, bool has_rules) {
    if (has_header_of_pairs(lines))
        return {.above = {lines.begin(), lines.begin() + 3},
                .rows = {lines.begin() + 3, lines.end()},
                .has_stated_size = true};
    const RowModel model(lines, is_words, has_rules);
    const auto first =
        lines.begin() + static_cast<std::ptrdiff_t>(model.count_outside(lines, true));
    const Lines upwards(lines.rbegin(), std::reverse_iterator(first));
    const auto last =
        lines.end() - static_cast<std::ptrdiff_t>(model.count_outside(upwards, false));
    Block block{{lines.begin(), first}, {first, last}, {last, lines.end()}};
    const auto intruder = std::ranges::find_if(block.rows, [&](std::string_view row) {
        return row.size() != block.rows[0].size() && !model.fits(row) && model.has_words(row);
    });
    if (intruder != block.rows.end()) block.intruder = *intruder;
    return block;
}

Block find_block(const Lines& lines, Symbol wall) {
    return find_block(
        lines,
        [wall](std::string_view line, std::set<Symbol> symbols) {
            // Only where the wall is named is every symbol a tile.
            if (wall == 0) symbols.clear();
            symbols.insert(upper_case(wall));
            if (const std::vector<std::int64_t> numbers = few_numbers(line); !numbers.empty())
                return !is_digit(wall) && contains_any(line, "56789") &&
                       (numbers.size() == 2 ||
                        numbers == std::vector{numbers[0] % 10});  // no tiles
            return !spells_out_tiles(line) && is_title(line, symbols);
        },
        wall == 0);
}

}  // namespace ratrun
