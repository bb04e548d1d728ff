#include "desktop/ui/style.hpp"

#include <QtWidgets>

#include "files/disk.hpp"
#include "files/folders.hpp"
#include "files/language.hpp"
#include "files/locale.hpp"
#include "paint/pens.hpp"

namespace ratrun::desktop {

void apply_style(QWidget& window, const ThemeSheet& theme) {
    QApplication::setStyle("Fusion");
    QApplication::setFont(display_font(15));
    // The desktop's own palette may be dark, which would not go with the panels.
    QPalette palette(theme.panel, theme.panel);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText}) {
        palette.setColor(role, theme.ink);
    }
    palette.setColor(QPalette::Base, Qt::white);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::PlaceholderText, faded(theme.ink, 0.5));
    QApplication::setPalette(palette);

    const QString folder = shipped_folder() + "/ui";
    QString sheet = qt(read_file(folder.toStdString() + "/style.qss"));
    const std::pair<const char*, QColor> colours[] = {{"@panel-dark", theme.panel.darker(112)},
                                                      {"@panel", theme.panel},
                                                      {"@ink", theme.ink},
                                                      {"@accent-light", theme.accent.lighter(118)},
                                                      {"@accent", theme.accent},
                                                      {"@route", theme.route},
                                                      {"@night", theme.backdrop.darker(165)}};
    for (const auto& [name, colour] : colours) sheet.replace(name, colour.name(QColor::HexArgb));
    window.setStyleSheet(sheet.replace("@folder", folder));
}

void translate_standard_dialogs(const QString& language) {
    static QPointer<QTranslator> translator;
    delete translator;
    translator = new QTranslator(QCoreApplication::instance());
    const QLocale locale = QLocale(
        language.isEmpty() ? qt(first_on_offer(preferred_languages(), {"en", "zh_CN"})) : language);
    if (translator->load(locale, "qtbase", "_",
                         QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
        QCoreApplication::installTranslator(translator);
    }
}

}  // namespace ratrun::desktop
