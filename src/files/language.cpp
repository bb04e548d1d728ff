#include "files/language.hpp"

#include <QDir>
#include <QLocale>
#include <QTranslator>
#include <memory>

#include "files/folders.hpp"

namespace ratrun {
namespace {

std::unique_ptr<QTranslator> translator;

QString translations_folder() {
    return shipped_folder() + "/translations";
}

}  // namespace

void set_language(const QString& name) {
    translator.reset();
    const QLocale locale(name.isEmpty() ? QLocale::system().uiLanguages().value(0) : name);
    auto loaded = std::make_unique<QTranslator>();
    if (loaded->load(QLocale(locale.language()), "ratrun", "_", translations_folder()))
        translator = std::move(loaded);
}

QStringList languages() {
    QStringList names{"en"};
    for (const QFileInfo& file : QDir(translations_folder()).entryInfoList({"ratrun_*.qm"})) {
        names << file.baseName().section('_', 1);
    }
    return names;
}

QString translated_text(const std::string& pattern) {
    const QString text = translator ? translator->translate("Ratrun", pattern.c_str()) : QString();
    return text.isEmpty() ? qt(pattern) : text;
}

std::string translated(const Message& message) {
    return Message{translated_text(message.pattern).toStdString(), message.arguments}.text();
}

std::string printable(std::string_view text) {
    QString safe;
    for (const QChar letter : QString::fromUtf8(text.data(), std::ssize(text))) {
        const auto kind = letter.category();
        const bool steers =
            kind == QChar::Other_Control || (kind == QChar::Other_Format && letter != u'\u200D');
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
