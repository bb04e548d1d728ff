#include "keys.hpp"

#include <map>

#include "maze/words.hpp"
#include "text/letters.hpp"

namespace ratrun::web {

Key key_of(const std::string& name, const std::string& code) {
    static const std::map<std::string, int> named{
        {"Escape", keys::escape},  {"Tab", keys::tab},           {"Backspace", keys::backspace},
        {"Enter", keys::enter},    {"Insert", keys::insert},     {"Delete", keys::del},
        {"Home", keys::home},      {"End", keys::end},           {"ArrowLeft", keys::left},
        {"ArrowUp", keys::up},     {"ArrowRight", keys::right},  {"ArrowDown", keys::down},
        {"PageUp", keys::page_up}, {"PageDown", keys::page_down}};
    static const std::map<std::string, int> signs{
        {"Minus", '-'},     {"Equal", '='},  {"BracketLeft", '['}, {"BracketRight", ']'},
        {"Semicolon", ';'}, {"Quote", '\''}, {"Backquote", '`'},   {"Backslash", '\\'},
        {"Comma", ','},     {"Period", '.'}, {"Slash", '/'}};
    Key key;
    if (const std::u32string letters = letters_of(name); letters.size() == 1) {
        key.symbol = static_cast<int>(letters[0]);
    } else if (named.contains(name)) {
        key.symbol = named.at(name);
    } else if (const auto number =
                   name.starts_with('F') ? parse_number<int>(name.substr(1)) : std::nullopt) {
        key.symbol = keys::f1 + *number - 1;
    }
    if (code.starts_with("Key") || code.starts_with("Digit"))
        key.place = static_cast<unsigned char>(code.back());
    if (signs.contains(code)) key.place = signs.at(code);
    return key;
}

}  // namespace ratrun::web
