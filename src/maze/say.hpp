#pragma once

#include <concepts>
#include <string>
#include <string_view>

#include "ratrun/error.hpp"
#include "ratrun/maze.hpp"

namespace ratrun {

std::string spell(Point point);
std::string spell(double number);
inline std::string spell(std::string_view text) {
    return std::string(text);
}
std::string spell(std::integral auto number) {
    return std::to_string(number);
}

/// A translatable sentence. tools/update-translations collects the patterns, so give a literal.
template <class... Arguments>
Message say(const char* pattern, const Arguments&... arguments) {
    return {pattern, {spell(arguments)...}};
}

template <class... Arguments>
[[noreturn]] void fail(const char* pattern, const Arguments&... arguments) {
    throw Error(say(pattern, arguments...));
}

/// The same, with the options that would avoid it.
template <class... Arguments>
[[noreturn]] void fail(std::vector<Choice> choices, const char* pattern,
                       const Arguments&... arguments) {
    throw Error(say(pattern, arguments...).offering(std::move(choices)));
}

/// "a, b, c"
std::string listed(const std::vector<std::string>& words);

/// The start of a user's text, short enough to quote in a message.
std::string excerpt(std::string_view text);

}  // namespace ratrun
