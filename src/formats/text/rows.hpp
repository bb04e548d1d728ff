#pragma once

#include <span>
#include <string_view>

#include "formats/text/symbols.hpp"

namespace ratrun {

/// How a row divides into tiles.
enum class Split : std::uint8_t {
    characters,    ///< Each one is a tile, spaces too.
    spaces,        ///< Any run of blanks separates.
    fields,        ///< Each comma, semicolon, tab or bar separates, and a field may be empty.
    every_second,  ///< Tiles, which may be spaces, joined by one space.
    every_third,   ///< Likewise by two.
};

/// The characters from one tile to the next, where that is fixed.
constexpr int pitch_of(Split split) {
    return split == Split::every_second ? 2 : split == Split::every_third ? 3 : 1;
}

constexpr bool is_blank(Symbol s) {
    return s == ' ' || (s >= '\t' && s <= '\r');
}
constexpr bool is_delimiter(Symbol s) {
    return s == ',' || s == ';' || s == '\t' || s == '|';
}
constexpr bool is_quote(Symbol s) {
    return s == '"' || s == '\'';
}

/// Strips from the rows what holds no tile (trailing separators, quotes round whole rows, a shared
/// indent or empty first columns), and says how they divide. `wall` is never taken as a separator.
Split tidy_rows(std::span<std::string_view> rows, Symbol wall);

/// Removes the next field or word from `row`, and returns it without blanks and quotes round it.
std::string_view take_field(std::string_view& row, Split split);

/// Calls `visit(symbol, as written)` for each tile of a row.
void for_each_tile(std::string_view row, Split split, const auto& visit) {
    while (!row.empty()) {
        if (split != Split::spaces && split != Split::fields) {
            const char* begin = row.data();
            const Symbol symbol = take_symbol(row);
            visit(symbol, std::string_view(begin, row.data()));
            for (int gap = pitch_of(split) - 1; gap > 0 && !row.empty(); --gap) take_symbol(row);
            continue;
        }
        // Most separated files are one plain character and one separator, over and over.
        const bool plain = row.size() > 1 && row[0] > '\'' && !is_delimiter(row[0]) &&
                           (split == Split::spaces ? row[1] == ' ' : is_delimiter(row[1]));
        if (plain) {
            visit(static_cast<Symbol>(row[0]), row.substr(0, 1));
            row.remove_prefix(2);
        } else {
            const std::string_view field = take_field(row, split);
            visit(symbol_of_field(field), field);
        }
    }
}

}  // namespace ratrun
