#include "files/language.hpp"

#include <QDir>
#include <QLocale>
#include <QTranslator>
#include <atomic>
#include <map>

#include "files/folders.hpp"
#include "files/locale.hpp"

namespace ratrun {
namespace {

// None is ever freed, because other threads may be reading it.
std::atomic<const QTranslator*> translator;

QString translations_folder() {
    return shipped_folder() + "/translations";
}

}  // namespace

void set_language(const QString& name) {
    static std::map<QString, QTranslator>& loaded = *new std::map<QString, QTranslator>;
    std::vector<std::string> offered;
    for (const QString& language : languages()) offered.push_back(language.toStdString());
    const QString chosen = qt(first_on_offer(
        name.isEmpty() ? preferred_languages() : std::vector{name.toStdString()}, offered));
    const auto [entry, is_new] = loaded.try_emplace(chosen);
    if (is_new) (void)entry->second.load("ratrun_" + chosen, translations_folder());
    translator = &entry->second;
}

QStringList languages() {
    QStringList names{"en"};
    for (const QFileInfo& file : QDir(translations_folder()).entryInfoList({"ratrun_*.qm"})) {
        names << file.baseName().section('_', 1);
    }
    return names;
}

QString translated_text(const std::string& pattern) {
    const QTranslator* const current = translator;
    const QString text =
        current != nullptr ? current->translate("Ratrun", pattern.c_str()) : QString();
    return text.isEmpty() ? qt(pattern) : text;
}

std::string translated(const Message& message) {
    return Message{translated_text(message.pattern).toStdString(), message.arguments}.text();
}

std::string printable(std::string_view text) {
    QString safe;
    for (const QChar letter : QString::fromUtf8(text.data(), std::ssize(text))) {
        const auto kind = letter.category();
        const bool steers = letter.unicode() >= 0xFFFE || kind == QChar::Other_Control ||
                            (kind == QChar::Other_Format && letter != u'\u200D');
        safe += steers ? QString::asprintf("<U+%04X>", letter.unicode()) : letter;
    }
    return safe.toStdString();
}

std::string explain(const std::exception& failure) {
    if (dynamic_cast<const Stopped*>(&failure) != nullptr)
        return translated(say("stopped before the end"));
    if (const auto* error = dynamic_cast<const Error*>(&failure))
        return translated(error->message());
    if (dynamic_cast<const std::bad_alloc*>(&failure) != nullptr) {
        return translated(say("there is not enough memory for this job"));
    }
    return failure.what();
}

}  // namespace ratrun
