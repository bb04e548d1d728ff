#include "desktop/style.hpp"

#include <QtWidgets>

#include "qt/convert.hpp"
#include "qt/disk.hpp"
#include "qt/folders.hpp"

namespace ratrun::desktop {

void apply_style(QWidget& window, const ThemeSheet& theme) {
    QApplication::setStyle("Fusion");
    QApplication::setFont(display_font(15));
    // The desktop's own palette may be dark, which would not go with the panels.
    QPalette palette(qt(theme.panel), qt(theme.panel));
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText})
        palette.setColor(role, qt(theme.ink));
    palette.setColor(QPalette::Base, Qt::white);
    palette.setColor(QPalette::Highlight, qt(theme.accent));
    palette.setColor(QPalette::PlaceholderText, qt(theme.ink.faded(0.5)));
    QApplication::setPalette(palette);

    const std::string folder = shipped_folder() + "/ui";
    QString sheet = qt(read_file(folder + "/style.qss"));
    for (const auto& [name, colour] : theme.style_colours())
        sheet.replace('@' + qt(name), qt(colour).name(QColor::HexArgb));
    window.setStyleSheet(sheet.replace("@folder", qt(folder)));
}

void translate_standard_dialogs(const std::string& language) {
    static QPointer<QTranslator> translator;
    delete translator;
    translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(QLocale(qt(language)), "qtbase", "_",
                         QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(translator);
}

}  // namespace ratrun::desktop
