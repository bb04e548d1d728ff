#include "formats/text/symbols.hpp"

#include <cmath>

#include <utf8.h>

#include "maze/words.hpp"

namespace ratrun {
namespace {

constexpr std::u32string_view wall_symbols =
    U"#*X%1█▉▊▓▒■▪◼◾▇⬛🧱🐱🐈😺😸😹😻😼😽😾😿🙀🟫🟥🟦🟧🟨🟩🟪墙猫";
constexpr std::u32string_view floors = U" ._-O04□▫◻◽☐▢⬜░·•";
constexpr std::u32string_view starts = U"SAP2🐭🐁🐀鼠起";
constexpr std::u32string_view goals = U"GEFB!3🧀🏁🚩终";

Symbol take_code_point(std::string_view& text) {
    const char* next = text.data();
    try {
        const Symbol symbol = utf8::next(next, text.data() + text.size());
        text.remove_prefix(next - text.data());
        return symbol;
    } catch (const utf8::exception&) {
        text.remove_prefix(1);
        return U'\uFFFD';
    }
}

}  // namespace

Role usual_role(Symbol symbol) {
    const auto among = [upper = upper_case(symbol)](std::u32string_view set) {
        return set.find(upper) != std::u32string_view::npos;
    };
    if (among(floors)) return Role::floor;
    if (among(wall_symbols)) return Role::wall;
    if (among(starts)) return Role::start;
    return among(goals) ? Role::goal : Role::unknown;
}

Symbol take_wide_symbol(std::string_view& text) {
    constexpr Symbol joiner = 0x200D;
    const Symbol symbol = take_code_point(text);
    while (!text.empty()) {
        std::string_view rest = text;
        const Symbol next = take_code_point(rest);
        const bool modifies =
            next == 0xFE0E || next == 0xFE0F || (next >= 0x1F3FB && next <= 0x1F3FF);
        if (!modifies && next != joiner) break;
        if (next == joiner && !rest.empty()) take_code_point(rest);
        text = rest;
    }
    if (symbol >= U'！' && symbol <= U'～') return symbol - U'！' + '!';
    if (symbol == 0xA0 || symbol == 0x3000 || symbol == 0x202F) return ' ';
    if (symbol == U'“' || symbol == U'”') return '"';
    if (symbol == U'‘' || symbol == U'’') return '\'';
    if (symbol == U'−') return '-';
    return symbol == U'、' ? ',' : symbol;
}

Symbol symbol_of_field(std::string_view field) {
    if (field.empty()) return ' ';
    std::string_view rest = field;
    const Symbol first = take_symbol(rest);
    if (rest.empty()) return first;
    const auto number = parse_number<double>(field);
    if (number && *number == std::floor(*number) && std::abs(*number) < 1e6) {
        const int whole = static_cast<int>(*number);
        // "01" or "00" is two tiles that lost their separator, not a number.
        if (first == '0' && is_digit(rest.front())) return unreadable_symbol;
        return whole >= 0 && whole <= 9 ? '0' + whole : number_symbols + whole;
    }
    const std::string word = lower_case(field.substr(0, 6));
    if (word == "true") return '1';
    return word == "false" ? '0' : unreadable_symbol;
}

}  // namespace ratrun
