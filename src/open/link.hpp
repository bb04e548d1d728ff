#pragma once

#include <map>
#include <string>

namespace ratrun {

/// What follows # in the site's address: a code or a screen's name, and then options, as in
/// `lab?maze=level:1&step=4`.
struct Link {
    std::string place;
    std::map<std::string, std::string> options{};

    /// Takes a whole address, or what follows its #. Throws Error if it is damaged or too long.
    static Link parse(std::string_view address);
    /// Whether the text is a whole address with a #.
    static bool is_address(std::string_view text);
    [[nodiscard]] std::string text() const;
};

}  // namespace ratrun
