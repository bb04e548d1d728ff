#include "text/letters.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <utf8.h>

#include "maze/words.hpp"

namespace ratrun {
namespace {

/// Controls, invisible formatting but for the joiner that emoji need, and the two non-characters.
bool steers(char32_t letter) {
    constexpr std::array<std::pair<char32_t, char32_t>, 11> ranges{{{0, 0x1F},
                                                                    {0x7F, 0x9F},
                                                                    {0xAD, 0xAD},
                                                                    {0x61C, 0x61C},
                                                                    {0x200B, 0x200C},
                                                                    {0x200E, 0x200F},
                                                                    {0x2028, 0x202E},
                                                                    {0x2060, 0x206F},
                                                                    {0xFEFF, 0xFEFF},
                                                                    {0xFFF9, 0xFFFB},
                                                                    {0xFFFE, 0xFFFF}}};
    return std::ranges::any_of(
        ranges, [&](auto range) { return letter >= range.first && letter <= range.second; });
}

}  // namespace

std::u32string letters_of(std::string_view text) {
    // The blank ends a letter that is cut short, which utfcpp would throw for.
    std::u32string letters = utf8::utf8to32(utf8::replace_invalid(std::string(text) + ' '));
    if (letters.back() == ' ') letters.pop_back();
    return letters;
}

std::string to_utf8(std::u32string_view letters) {
    return utf8::utf32to8(letters);
}

std::string printable(std::string_view text) {
    std::string safe;
    for (const char32_t letter : letters_of(text))
        safe += steers(letter) ? fmt::format("<U+{:04X}>", std::uint32_t{letter})
                               : to_utf8({&letter, 1});
    return safe;
}

std::string one_line(std::string_view text) {
    constexpr std::size_t most_letters = 300;
    const std::string start =
        to_utf8(letters_of(text.substr(0, 4 * most_letters)).substr(0, most_letters));
    return printable(fmt::format("{}", fmt::join(split(start, blanks, most_letters), " ")));
}

std::vector<std::string> unbreakable_pieces(std::string_view text) {
    constexpr char32_t first_chinese = 0x3000;
    constexpr std::u32string_view closing = U"，。：；？！、）”";
    std::vector<std::string> pieces;
    char32_t before = '\n';
    for (const char32_t letter : letters_of(text)) {
        const bool may_break = before == ' ' || std::max(before, letter) >= first_chinese;
        if (before == '\n' || letter == '\n' ||
            (may_break && closing.find(letter) == std::u32string_view::npos))
            pieces.emplace_back();
        pieces.back() += to_utf8({&letter, 1});
        before = letter;
    }
    return pieces;
}

std::string joined(std::span<const std::string> parts, std::string_view separator) {
    return fmt::format("{}", fmt::join(parts, separator));
}

std::string replaced(std::string text, std::string_view old, std::string_view with) {
    for (auto at = text.find(old); at != std::string::npos; at = text.find(old, at + with.size()))
        text.replace(at, old.size(), with);
    return text;
}

}  // namespace ratrun
