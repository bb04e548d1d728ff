#pragma once

#include <charconv>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ratrun {

inline constexpr std::string_view blanks = " \t\r\n\f\v";

/// `part` is a letter or a text.
bool contains(std::string_view text, const auto& part) {
    return text.find(part) != std::string_view::npos;
}
inline bool contains_any(std::string_view text, std::string_view letters) {
    return text.find_first_of(letters) != std::string_view::npos;
}

std::string_view trim_end(std::string_view text, std::string_view unwanted = blanks);
std::string_view trim(std::string_view text, std::string_view unwanted = blanks);

/// The non-empty pieces between separators, at most `most` of them.
std::vector<std::string_view> split(std::string_view text, std::string_view separators,
                                    std::size_t most = 64);

std::string lower_case(std::string_view text);

/// The number that the whole of `text` spells.
template <class Number>
std::optional<Number> parse_number(std::string_view text) {
    Number value{};
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value);
    if (error != std::errc{} || stop != end) return std::nullopt;
    return value;
}

/// libc++ has no from_chars for these, and strtod follows the locale.
template <>
std::optional<double> parse_number<double>(std::string_view text);

/// The `name` of each row in a table of algorithms or formats.
template <class Table>
std::vector<std::string> names_in(const Table& table) {
    std::vector<std::string> names;
    names.reserve(table.size());
    for (const auto& row : table) names.emplace_back(row.name);
    return names;
}

/// The row with that name in either letter case, or null.
template <class Table>
const typename Table::value_type* find_named(const Table& table, std::string_view name) {
    const std::string wanted = lower_case(name);
    for (const auto& row : table) {
        if (row.name == wanted) return &row;
    }
    return nullptr;
}

}  // namespace ratrun
