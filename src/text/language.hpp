#pragma once

#include <string>
#include <vector>

#include "maze/say.hpp"

namespace ratrun {

/// "en", then each catalogue in assets/translations/, which are built into the program.
std::vector<std::string> languages();

/// Takes the first of these, such as "zh_CN" or "fr", that there is a catalogue for.
void set_language(const std::vector<std::string>& preferred);
std::string current_language();

/// While one lives, its thread keeps to this language, whatever others choose.
class LanguagePin {
public:
    explicit LanguagePin(const std::string& language);
    ~LanguagePin();
    LanguagePin(const LanguagePin&) = delete;
    LanguagePin& operator=(const LanguagePin&) = delete;

private:
    int before_;
};

/// What a language calls itself.
std::string name_of_language(const std::string& language);

std::string translated(const Message& message);

/// For a text that was kept as data, and is no pattern.
std::string translated_text(const std::string& text);

/// `say`, translated.
template <class... Arguments>
std::string phrase(const char* pattern, const Arguments&... arguments) {
    return translated(say(pattern, arguments...));
}

/// What to tell a person about a failure of any kind.
std::string explain(const std::exception& failure);

/// Does the work, and puts the file's name in front of any error.
auto naming(const std::string& file, const auto& work) {
    try {
        return work();
    } catch (const Error& error) {
        throw Error(say("{}: {}", file, explain(error)).offering(error.message().choices));
    }
}

}  // namespace ratrun
