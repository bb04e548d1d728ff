#include "flows/notices.hpp"

#include "maze/words.hpp"
#include "text/letters.hpp"

namespace ratrun {

void Notices::add(const std::string& message, Time now) {
    using namespace std::chrono_literals;
    constexpr std::size_t most_lines = 8;
    constexpr std::size_t most_letters = 900;
    const std::string brief = to_utf8(letters_of(message).substr(0, most_letters));
    for (const std::string_view line : split(brief, "\n")) {
        std::erase(lines_, printable(line));
        lines_.push_back(printable(line));
        if (lines_.size() > most_lines) lines_.erase(lines_.begin());
    }
    until_ = now + 1800ms + 70ms * std::ssize(letters_of(text()));
}

void Notices::expire(Time now) {
    if (until_ && now >= *until_) *this = {};
}

std::string Notices::text() const {
    return joined(lines_, "\n");
}

}  // namespace ratrun
