#include "text/locale.hpp"

#include <algorithm>
#include <cstdlib>

#include "maze/words.hpp"

namespace ratrun {
namespace {

std::string variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

std::string locale_for(const char* category) {
    for (const char* name : {"LC_ALL", category, "LANG"}) {
        if (!variable(name).empty()) return variable(name);
    }
    return "C";
}

std::string language_of(std::string_view locale) {
    return lower_case(locale.substr(0, locale.find_first_of("_-.@")));
}

}  // namespace

std::vector<std::string> preferred_languages() {
    const std::string locale = locale_for("LC_MESSAGES");
    // Scripts ask for the C locale to get output that they can parse.
    if (locale == "C" || locale == "POSIX") return {};
    const std::string list = variable("LANGUAGE");
    const auto names = split(list, ":");
    return names.empty() ? std::vector{locale}
                         : std::vector<std::string>(names.begin(), names.end());
}

std::string first_on_offer(const std::vector<std::string>& preferred,
                           const std::vector<std::string>& offered) {
    for (const std::string& wanted : preferred) {
        const std::string language = language_of(wanted);
        if (language == "c" || language == "posix") break;
        const auto found = std::ranges::find(offered, language, language_of);
        if (found != offered.end()) return *found;
    }
    return "en";
}

std::string usual_paper() {
    // By the name, since a locale that a desktop names is often not installed.
    const std::string locale = locale_for("LC_PAPER");
    const auto parts = split(locale, "_.@");
    const auto letter_lands = split("US CA MX PR PH BZ CL CO CR GT NI PA SV VE", " ");
    return parts.size() > 1 && std::ranges::count(letter_lands, parts[1]) > 0 ? "Letter" : "A4";
}

}  // namespace ratrun
