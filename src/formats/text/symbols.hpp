#pragma once

#include <cstdint>
#include <string_view>

namespace ratrun {

/// What stands for one tile: a Unicode character, or one of the values below.
using Symbol = char32_t;

inline constexpr Symbol unreadable_symbol = 0x110000;
/// Whole numbers that are no single digit lie round this value.
inline constexpr Symbol number_symbols = 0x40000000;

enum class Role : std::uint8_t { unknown, floor, wall, start, goal };

/// What a symbol means where the file and the options say nothing else.
Role usual_role(Symbol symbol);

constexpr bool is_digit(Symbol symbol) {
    return symbol >= '0' && symbol <= '9';
}
constexpr Symbol upper_case(Symbol symbol) {
    return symbol >= 'a' && symbol <= 'z' ? symbol - 32 : symbol;
}
constexpr bool is_letter(Symbol symbol) {
    return upper_case(symbol) >= 'A' && upper_case(symbol) <= 'Z';
}

Symbol take_wide_symbol(std::string_view& text);

/// Removes the first character of UTF-8 `text`, with any modifiers that follow an emoji.
/// Full-width forms and other spaces come back as their plain twins.
inline Symbol take_symbol(std::string_view& text) {
    const auto byte = static_cast<unsigned char>(text.front());
    if (byte >= 0x80) return take_wide_symbol(text);
    text.remove_prefix(1);
    return byte;
}

/// Calls `visit(column, symbol, as written)` for each character.
void for_each_column(std::string_view line, const auto& visit) {
    for (int column = 0; !line.empty(); ++column) {
        const char* begin = line.data();
        const Symbol symbol = take_symbol(line);
        visit(column, symbol, std::string_view(begin, line.data()));
    }
}

/// The symbol of a whole field: a character, a number however it is written, or true and false.
/// An empty field is a space.
Symbol symbol_of_field(std::string_view field);

}  // namespace ratrun
