#include "open/link.hpp"

#include <utility>

#include <fmt/format.h>

#include "formats/codes/packed.hpp"
#include "maze/say.hpp"
#include "maze/words.hpp"
#include "text/letters.hpp"

namespace ratrun {
namespace {

std::string escaped(std::string_view text) {
    std::string safe;
    for (const unsigned char byte : text) {
        const bool is_plain = (byte < 128 && std::isalnum(byte) != 0) || contains("-_.:=", byte);
        safe += is_plain ? std::string(1, byte) : fmt::format("%{:02X}", byte);
    }
    return safe;
}

std::string unescaped(std::string_view text) {
    std::string plain;
    for (std::size_t i = 0; i < text.size(); ++i) {
        unsigned char byte = text[i];
        if (byte == '%') {
            const std::string_view digits = text.substr(i + 1, 2);
            if (std::from_chars(digits.data(), digits.data() + digits.size(), byte, 16).ptr -
                    digits.data() !=
                2)
                fail("this link is damaged at '{}'", excerpt(text.substr(i)));
            i += 2;
        }
        plain += static_cast<char>(byte);
    }
    return to_utf8(letters_of(plain));
}

}  // namespace

bool Link::is_address(std::string_view text) {
    const std::string start = lower_case(trim(text).substr(0, 8));
    return (start.starts_with("http://") || start == "https://" || start.starts_with("#lab?")) &&
           contains(text, '#');
}

Link Link::parse(std::string_view address) {
    const std::string_view text = trim(address.substr(address.find('#') + 1));
    if (text.size() > most_code_letters)
        fail("a code or a link may have up to {} letters", most_code_letters);
    const std::size_t mark = std::min(text.find('?'), text.size());
    Link link{unescaped(text.substr(0, mark))};
    for (const std::string_view option : split(text.substr(std::min(mark + 1, text.size())), "&")) {
        const std::size_t sign = option.find('=');
        if (sign == std::string_view::npos) fail("this link is damaged at '{}'", excerpt(option));
        link.options[lower_case(option.substr(0, sign))] = unescaped(option.substr(sign + 1));
    }
    return link;
}

std::string Link::text() const {
    std::string whole = escaped(place);
    char separator = '?';
    for (const auto& [name, value] : options)
        whole.append(1, std::exchange(separator, '&'))
            .append(name)
            .append("=")
            .append(escaped(value));
    return whole;
}

}  // namespace ratrun
