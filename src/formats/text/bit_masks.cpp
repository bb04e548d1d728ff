// Reads a number or a hexadecimal digit for each cell, with a bit for each of its sides.
#include <charconv>
#include <utility>

#include "formats/cell_walls.hpp"
#include "formats/text/readers.hpp"

namespace ratrun {
namespace {

using Masks = std::vector<std::uint8_t>;

constexpr std::string_view mask_separators = " \t\r\n,;|\"'";

std::optional<int> mask_in(std::string_view word, bool is_hex) {
    const int base = word.starts_with("0b") && word.size() > 2                    ? 2
                     : is_hex || word.starts_with("0x") || word.starts_with("0X") ? 16
                                                                                  : 10;
    if (word.size() > 2 && word[0] == '0' && is_letter(word[1])) word.remove_prefix(2);
    int value = -1;
    const char* end = word.data() + word.size();
    if (std::from_chars(word.data(), end, value, base).ptr != end) {
        const double real = parse_number<double>(word).value_or(-1);
        value = real >= 0 && real < 16 && real == std::floor(real) ? static_cast<int>(real) : -1;
    }
    return value >= 0 && value < 16 ? std::optional(value) : std::nullopt;
}

/// Empty if the row holds anything else.
Masks masks_in(std::string_view row) {
    const std::vector<std::string_view> words = split(row, mask_separators, max_side);
    Masks masks;
    for (const std::string_view word : words) {
        const std::size_t length = words.size() == 1 ? 1 : word.size();
        for (std::size_t at = 0; at < word.size() && masks.size() <= max_side; at += length) {
            const std::optional<int> mask =
                mask_in(word.substr(at, length), length == 1 || (length == 2 && word[0] == '0'));
            if (!mask) return {};
            masks.push_back(*mask);
        }
    }
    return masks;
}

/// For a row with one field that is no mask. The rest then show whether the table is of masks.
Masks masks_round_slip(std::string_view row, std::optional<std::string_view>& slip) {
    Masks masks;
    for (const std::string_view word : split(row, mask_separators, max_side)) {
        const std::optional<int> mask = mask_in(word, word.size() == 1);
        if (!mask && std::exchange(slip, word)) return {};
        masks.push_back(mask.value_or(15));
    }
    return masks;
}

/// Words, but not a row with a slip in it.
bool is_no_row_of_masks(std::string_view line, const std::set<Symbol>& /*symbols*/) {
    if (!masks_in(line).empty() || !few_numbers(line).empty()) return false;
    const std::vector<std::string_view> words = split(line, mask_separators, max_side);
    const auto is_mask = [](std::string_view word) { return mask_in(word, true).has_value(); };
    if (words.size() != 1) return 2 * std::ranges::count_if(words, is_mask) < std::ssize(words);
    return 4 * std::ranges::count_if(words[0],
                                     [&](const char& digit) { return is_mask({&digit, 1}); }) <
           3 * std::ssize(words[0]);
}

/// What the innermost brackets hold.
Lines bracketed_rows(std::string_view text) {
    Lines rows;
    for (std::size_t at = 0; (at = text.find_first_of("[{", at)) != std::string_view::npos &&
                             rows.size() <= max_side;) {
        const std::size_t end = text.find_first_of("[]{}", ++at);
        if (end != std::string_view::npos && (text[end] == ']' || text[end] == '}') &&
            masks_in(text.substr(at, end - at)).size() > 1)
            rows.push_back(text.substr(at, end - at));
    }
    return rows;
}

/// Some programs end the file with the start, the goal and perhaps the moves.
std::vector<Point> take_trailing_ends(Lines& below) {
    if (below.size() < 2) return {};
    std::vector<Point> ends;
    for (const std::string_view line : std::span(below).first(2)) {
        const std::vector<std::int64_t> pair = few_numbers(line);
        if (pair.size() != 2 || std::ranges::max(pair) > max_side || std::ranges::min(pair) < 0)
            return {};
        ends.push_back(tile_of_cell({static_cast<int>(pair[0]), static_cast<int>(pair[1])}));
    }
    const bool has_moves = below.size() > 2 && trim(below[2], "NESW \t").empty();
    below.erase(below.begin(), below.begin() + (has_moves ? 3 : 2));
    return ends;
}

}  // namespace

std::optional<Draft> read_bit_masks(const Source& source, std::string_view sides) {
    std::vector<Guess> guesses;
    Block block{.rows = bracketed_rows(source.text())};
    if (block.rows.size() < 2 || (block.rows.size() == 2 && masks_in(block.rows[0]).size() == 2 &&
                                  source.lines().size() > 4)) {
        if (source.lines().size() < 2) return std::nullopt;
        block = find_block(source.lines(), is_no_row_of_masks);
        remove_row_labels(take_column_labels(source, block.rows, guesses), block.rows, guesses);
    }
    Levels cells;
    std::optional<std::string_view> slip;
    for (const std::string_view row : block.rows) {
        Masks masks = masks_in(row);
        if (masks.empty() && !slip) masks = masks_round_slip(row, slip);
        if (masks.empty() || (cells.box.bottom > 0 && std::ssize(masks) != cells.box.right))
            return std::nullopt;
        cells.box = {0, 0, static_cast<int>(masks.size()), cells.box.bottom + 1};
        cells.values.insert(cells.values.end(), masks.begin(), masks.end());
    }
    const std::optional<BitOrder> given = bit_order_named(sides);
    if (!given && (std::ranges::max(cells.values) <= 4 || !look_like_cell_walls(cells)))
        return std::nullopt;
    if (slip)
        fail("line {}, column {}: '{}' is no cell; each needs a number from 0 to 15",
             source.line_of(*slip), source.column_of(*slip), excerpt(*slip));
    Draft draft = draft_of_cell_walls(cells, given, given.has_value());
    draft.guesses.insert(draft.guesses.begin(), guesses.begin(), guesses.end());
    draft.header_ends = take_trailing_ends(block.below);
    read_surroundings(source, block, draft);
    return draft;
}

}  // namespace ratrun
