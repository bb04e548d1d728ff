#include "maze/words.hpp"

#include <algorithm>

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

std::string lower_case(std::string_view text) {
    std::string lowered(text);
    for (char& letter : lowered) {
        if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
    }
    return lowered;
}

}  // namespace ratrun
