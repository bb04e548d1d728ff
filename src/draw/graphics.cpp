#include "draw/graphics.hpp"

#include "maze/say.hpp"
#include "text/letters.hpp"

namespace ratrun {

std::optional<Message> missing_letters(const Graphics& graphics, std::string_view title) {
    std::u32string missing;
    for (const char32_t letter : letters_of(one_line(title))) {
        if (letter > '~' && missing.find(letter) == std::u32string::npos &&
            !graphics.has_letter(letter))
            missing += letter;
    }
    if (missing.empty()) return std::nullopt;
    return say("no font here has these letters of the title, so they will not show: {}",
               excerpt(to_utf8(missing)));
}

}  // namespace ratrun
