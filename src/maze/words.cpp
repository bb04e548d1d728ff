#include "maze/words.hpp"

#include <algorithm>
#include <cmath>

namespace ratrun {

std::string_view trim_end(std::string_view text, std::string_view unwanted) {
    return text.substr(0, text.find_last_not_of(unwanted) + 1);
}

std::string_view trim(std::string_view text, std::string_view unwanted) {
    text = trim_end(text, unwanted);
    return text.substr(std::min(text.find_first_not_of(unwanted), text.size()));
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators,
                                    std::size_t most) {
    std::vector<std::string_view> pieces;
    std::size_t begin = text.find_first_not_of(separators);
    while (begin != std::string_view::npos && pieces.size() < most) {
        const std::size_t end = text.find_first_of(separators, begin);
        pieces.push_back(text.substr(begin, end - begin));
        begin = text.find_first_not_of(separators, end);
    }
    return pieces;
}

template <>
std::optional<double> parse_number<double>(std::string_view text) {
    const bool is_negative = text.starts_with('-');
    text.remove_prefix(is_negative ? 1 : 0);
    const std::size_t mark = std::min(text.find_first_of("eE"), text.size());
    std::string_view digits = text.substr(0, mark);
    std::optional<int> exponent = 0;
    if (mark < text.size())
        exponent =
            parse_number<int>(text.substr(mark + (text.substr(mark + 1).starts_with('+') ? 2 : 1)));
    const std::size_t point = digits.find('.');
    if (!exponent || digits.empty() || digits == "." || point != digits.rfind('.'))
        return std::nullopt;
    if (point != std::string_view::npos) digits = trim_end(digits, "0");

    // Exact for up to 15 digits, since the whole number and the power of ten both are.
    double whole = 0;
    double power = *exponent;
    for (std::size_t i = 0; i < digits.size(); ++i) {
        if (i == point) continue;
        if (digits[i] < '0' || digits[i] > '9') return std::nullopt;
        whole = 10 * whole + (digits[i] - '0');
        power -= i > point ? 1 : 0;
    }
    const double size = power < 0 ? whole / std::pow(10, -power) : whole * std::pow(10, power);
    if (!std::isfinite(size)) return std::nullopt;
    return is_negative ? -size : size;
}

std::string lower_case(std::string_view text) {
    std::string lowered(text);
    for (char& letter : lowered) {
        if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
    }
    return lowered;
}

}  // namespace ratrun
