#include "maze/say.hpp"

#include <fmt/args.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace ratrun {

std::string Message::text() const {
    fmt::dynamic_format_arg_store<fmt::format_context> store;
    for (const std::string& argument : arguments) store.push_back(argument);
    return fmt::vformat(pattern, store);
}

Error::Error(Message message)
    : std::runtime_error(message.text()),
      message_(std::make_shared<const Message>(std::move(message))) {}

std::string spell(Point point) {
    return fmt::format("{},{}", point.x, point.y);
}

std::string spell(double number) {
    return fmt::format("{}", number);
}

std::string listed(const std::vector<std::string>& words) {
    return fmt::format("{}", fmt::join(words, ", "));
}

std::string excerpt(std::string_view text) {
    std::size_t length = 40;
    if (text.size() <= length) return std::string(text);
    while (length > 0 && (text[length] & 0xC0) == 0x80) --length;  // keep characters whole
    return std::string(text.substr(0, length)) + "...";
}

}  // namespace ratrun
