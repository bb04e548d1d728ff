#include "desktop/host.hpp"

#include <QPrintDialog>
#include <QPrinter>
#include <QtWidgets>

#include "desktop/keyboard.hpp"
#include "desktop/window.hpp"
#include "qt/convert.hpp"
#include "qt/documents.hpp"
#include "qt/pictures.hpp"
#include "qt/sources.hpp"

namespace ratrun::desktop {

MazeSource source_of(const QMimeData& data) {
    if (data.hasUrls() && data.urls().value(0).isLocalFile())
        return file_source(data.urls().value(0).toLocalFile().toStdString());
    return data.hasImage() ? MazeSource::pasted(bitmap_of(data.imageData().value<QImage>()))
                           : MazeSource::pasted(data.text().toStdString());
}

DesktopHost::DesktopHost(Window& window)
    : NativeHost([this, owner = static_cast<QObject*>(&window)] {
          QMetaObject::invokeMethod(owner, [this] { workers().deliver(); }, Qt::QueuedConnection);
      }),
      window_(window) {}

void DesktopHost::refresh() {
    window_.refresh();
}

void DesktopHost::quit() {
    window_.close_for_good();
}

void DesktopHost::toggle_full_screen() {
    window_.setWindowState(window_.windowState() ^ Qt::WindowFullScreen);
    window_.menuBar()->setVisible(!window_.isFullScreen());
}

KeyLabels DesktopHost::key_labels() const {
    return desktop::key_labels();
}

void DesktopHost::choose_file(const std::string& title,
                              const std::function<void(MazeSource)>& chosen) {
    auto* dialog = new QFileDialog(&window_, qt(title));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::fileSelected,
                     [chosen](const QString& path) { chosen(file_source(path.toStdString())); });
    dialog->open();
}

void DesktopHost::choose_destination(
    const std::string& title, const std::string& stem, const std::vector<FileKind>& kinds,
    const std::function<void(const std::string&, std::size_t)>& chosen) {
    QStringList filters;
    for (const FileKind& kind : kinds) filters << qt(kind.label + " (*." + kind.extension + ")");
    auto* dialog = new QFileDialog(&window_, qt(title));
    const auto kind = [dialog, filters] {
        return std::max<qsizetype>(0, filters.indexOf(dialog->selectedNameFilter()));
    };
    const auto use_suffix = [=] { dialog->setDefaultSuffix(qt(kinds[kind()].extension)); };
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    use_suffix();
    dialog->selectFile(qt(stem));
    QObject::connect(dialog, &QFileDialog::filterSelected, use_suffix);
    QObject::connect(dialog, &QFileDialog::fileSelected,
                     [=](const QString& path) { chosen(path.toStdString(), kind()); });
    dialog->open();
}

void DesktopHost::print(const Document& document) {
    auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setPageSize(QPageSize({document.size.x, document.size.y}, QPageSize::Point, {},
                                   QPageSize::FuzzyOrientationMatch));
    printer->setPageOrientation(document.size.x > document.size.y ? QPageLayout::Landscape
                                                                  : QPageLayout::Portrait);
    printer->setFullPage(true);
    auto* dialog = new QPrintDialog(printer.get(), &window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setMinMax(1, document.pages);
    QObject::connect(dialog, &QDialog::accepted, [this, printer, document] {
        std::vector<int> pages;
        for (int page = 0; page < document.pages; ++page) {
            if (printer->pageRanges().isEmpty() || printer->pageRanges().contains(page + 1))
                pages.push_back(page);
        }
        if (printer->pageOrder() == QPrinter::LastPageFirst) std::ranges::reverse(pages);
        window_.app().guarded([&] { print_pages(*printer, document, pages); });
    });
    dialog->open();
}

void DesktopHost::copy(const std::string& text) {
    QApplication::clipboard()->setText(qt(text));
}

void DesktopHost::paste(const std::function<void(MazeSource)>& pasted) {
    if (const QMimeData* data = QApplication::clipboard()->mimeData()) pasted(source_of(*data));
}

}  // namespace ratrun::desktop
