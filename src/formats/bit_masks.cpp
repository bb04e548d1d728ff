// Reads a number or a hexadecimal digit for each cell, with a bit for each of its sides.
#include <charconv>

#include "formats/cell_walls.hpp"
#include "formats/labels.hpp"
#include "formats/preamble.hpp"
#include "formats/readers.hpp"
#include "maze/geometry.hpp"
#include "maze/grid_bits.hpp"
#include "maze/say.hpp"
#include "maze/words.hpp"

namespace ratrun {
namespace {

using Masks = std::vector<std::uint8_t>;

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
    const std::vector<std::string_view> words = split(row, " \t\r\n,;|\"'", max_side);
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

/// Words or a size, but not a row with a slip in it.
bool is_above_masks(std::string_view line, std::size_t width) {
    if (const std::size_t count = masks_in(line).size(); count > 0)
        return count != width && count <= 2;
    const std::vector<std::string_view> words = split(line, " \t,;|\"'", max_side);
    const auto numbers = std::ranges::count_if(
        words, [](std::string_view word) { return mask_in(word, true).has_value(); });
    return words.size() == 1 ? words[0].size() != width
                             : 2 * numbers < std::ssize(words) || numbers < 3;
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
std::vector<Point> take_trailing_ends(Lines& rows) {
    const bool has_moves = !rows.empty() && trim(rows.back(), "NESW \t").empty();
    const std::size_t trailing = has_moves ? 3 : 2;
    if (rows.size() < trailing + 2 ||
        rows[rows.size() - trailing - 1].find(',') != std::string_view::npos)
        return {};
    std::vector<Point> ends;
    for (const std::string_view row : std::span(rows).last(trailing).first(2)) {
        const std::vector<std::string_view> words = split(row, ", \t");
        const auto x = words.size() == 2 ? parse_number<std::uint16_t>(words[0]) : std::nullopt;
        const auto y = x ? parse_number<std::uint16_t>(words[1]) : std::nullopt;
        if (!y || row.find(',') == std::string_view::npos) return {};
        ends.push_back(tile_of_cell({*x, *y}));
    }
    rows.resize(rows.size() - trailing);
    return ends;
}

}  // namespace

std::optional<Draft> read_bit_masks(const Source& source, std::string_view sides) {
    std::vector<Guess> guesses;
    std::vector<Point> ends;
    Lines rows = bracketed_rows(source.text());
    if (rows.size() < 2) {
        rows = source.lines();
        ends = take_trailing_ends(rows);
        const std::size_t width = rows.empty() ? 0 : masks_in(rows.back()).size();
        for (; rows.size() > 2 && guesses.size() < 5 && is_above_masks(rows[0], width);
             rows.erase(rows.begin()))
            guesses.push_back(skipped_title(source, rows[0]));
        if (rows.size() < 2) return std::nullopt;
        remove_row_labels(take_column_labels(source, rows, guesses), rows, guesses);
    }
    Levels cells;
    for (const std::string_view row : rows) {
        const Masks masks = masks_in(row);
        if (masks.empty() || (cells.box.bottom > 0 && std::ssize(masks) != cells.box.right))
            return std::nullopt;
        cells.box = {0, 0, static_cast<int>(masks.size()), cells.box.bottom + 1};
        cells.values.insert(cells.values.end(), masks.begin(), masks.end());
    }
    const std::optional<BitOrder> given = bit_order_named(sides);
    if (!given && (cells.values.empty() || std::ranges::max(cells.values) <= 4 ||
                   !look_like_cell_walls(cells)))
        return std::nullopt;
    Draft draft = draft_of_cell_walls(cells, given, given.has_value());
    draft.guesses.insert(draft.guesses.begin(), guesses.begin(), guesses.end());
    draft.header_ends = ends;
    return draft;
}

}  // namespace ratrun
