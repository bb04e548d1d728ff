#pragma once

#include <QString>
#include <QStringList>

#include "maze/say.hpp"

namespace ratrun {

/// Takes a name such as "zh_CN" or "en"; an empty one follows the locale.
void set_language(const QString& name);

/// "en", then every language that has a translation file.
QStringList languages();

/// The message in the chosen language.
std::string translated(const Message& message);

/// The same for a pattern with no arguments that was kept as data.
QString translated_text(const std::string& pattern);

/// What to tell a person about a failure of any kind.
std::string explain(const std::exception& failure);

/// Does the work, and puts the file's name in front of any error.
auto naming(const std::string& file, const auto& work) {
    try {
        return work();
    } catch (const Error& error) {
        fail("{}: {}", file, explain(error));
    }
}

/// Text with its control characters spelled out, so that it cannot steer a terminal.
std::string printable(std::string_view text);

inline QString qt(const std::string& text) {
    return QString::fromStdString(text);
}

/// `say`, translated, for a widget.
template <class... Arguments>
QString phrase(const char* pattern, const Arguments&... arguments) {
    return qt(translated(say(pattern, arguments...)));
}

}  // namespace ratrun
