#include "flows/link_options.hpp"

#include <algorithm>

#include "maze/say.hpp"
#include "maze/words.hpp"
#include "text/letters.hpp"

namespace ratrun {

const std::string* LinkOptions::exchange(const char* name, const std::string& present) {
    if (!reads_ && !present.empty()) link_.options[name] = present;
    return reads_ && link_.options.contains(name) ? &link_.options.at(name) : nullptr;
}

void LinkOptions::refuse(const char* name) const {
    fail("this link is damaged at '{}'", excerpt(name + ("=" + link_.options.at(name))));
}

void LinkOptions::keep(const char* name, std::string& value, std::size_t most_letters) {
    const std::string* given = exchange(name, value);
    if (given != nullptr && letters_of(*given).size() > most_letters) refuse(name);
    if (given != nullptr) value = *given;
}

void LinkOptions::keep(const char* name, std::string& value,
                       const std::vector<std::string>& allowed) {
    const std::string* given = exchange(name, value);
    if (given != nullptr && std::ranges::count(allowed, lower_case(*given)) == 0) refuse(name);
    if (given != nullptr) value = lower_case(*given);
}

void LinkOptions::keep(const char* name, int& value, int least, int most) {
    const std::string* given = exchange(name, spell(value));
    if (given == nullptr) return;
    const std::optional<int> number = parse_number<int>(*given);
    if (!number || *number < least || *number > most) refuse(name);
    value = *number;
}

void LinkOptions::keep(const char* name, bool& value) {
    int number = value ? 1 : 0;
    keep(name, number, 0, 1);
    value = number != 0;
}

}  // namespace ratrun
