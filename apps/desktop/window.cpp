#include "desktop/window.hpp"

#include <QtWidgets>

#include "desktop/screen.hpp"
#include "flows/menus/menu_bar.hpp"
#include "qt/convert.hpp"
#include "qt/disk.hpp"
#include "qt/folders.hpp"

namespace ratrun::desktop {
namespace {

using namespace std::chrono_literals;

/// Dresses a window and all its widgets in assets/ui/style.qss, with the theme's colours.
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

/// Loads Qt's own words, such as those of the file dialog.
void translate_standard_dialogs(const std::string& language) {
    static QPointer<QTranslator> translator;
    delete translator;
    translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(QLocale(qt(language)), "qtbase", "_",
                         QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(translator);
}

}  // namespace

Window::Window() : screen_(new Screen(app_)), notice_(new QLabel(this)) {
    setWindowIcon(QIcon(qt(shipped_folder() + "/ui/ratrun.svg")));
    setAcceptDrops(true);
    setMinimumSize(760, 400);
    // The frame is not known before the window is shown, so leave room for any.
    const QSize room = screen()->availableSize() - QSize(16, 64);
    resize(QSize(1280, 720).boundedTo(room));
    if (size() != QSize(1280, 720)) setWindowState(Qt::WindowMaximized);
    setCentralWidget(screen_);

    notice_->setProperty("role", "notice");
    notice_->setTextFormat(Qt::PlainText);
    notice_->setWordWrap(true);
    notice_->setAttribute(Qt::WA_TransparentForMouseEvents);

    tick_timer_.setSingleShot(true);
    tick_timer_.setTimerType(Qt::PreciseTimer);
    tick_timer_.callOnTimeout([this] { app_.tick(); });
    refresh();
}

// Its widgets refer to the App, so they must go first.
Window::~Window() {
    refreshing_ = true;
    delete screen_;
}

void Window::refresh() {
    // Moving the focus can make a control report, in the midst of this.
    if (refreshing_) return QTimer::singleShot(0, this, [this] { refresh(); });
    const QScopedValueRollback guard(refreshing_, true);
    const Model model = app_.model();
    if (std::exchange(look_number_, model.look_number) != model.look_number) {
        translate_standard_dialogs(current_language());
        apply_style(*this, app_.theme());
        build_menus();
        screen_->update();
    }
    setWindowTitle(qt(model.title));
    screen_->show_model(model);
    notice_->setText(qt(model.notice));
    notice_->setVisible(!model.notice.empty());
    place_notice();
    const std::optional<Time> due = app_.next_tick();
    due ? tick_timer_.start(
              std::max(0ms, std::chrono::ceil<std::chrono::milliseconds>(*due - host_.now())))
        : tick_timer_.stop();
}

void Window::build_menus() {
    for (QAction* old : menuBar()->actions()) delete old->menu();
    for (const Menu& described : menu_bar(app_)) {
        QMenu* menu = menuBar()->addMenu(qt(described.title));
        for (const Command& command : described.commands) {
            const QKeySequence keys(command.key | (command.control ? int{Qt::CTRL} : 0));
            // Also on the window, for full screen.
            addAction(command.act
                          ? menu->addAction(qt(command.text), keys, this,
                                            [this, act = command.act] { app_.guarded(act); })
                          : menu->addSeparator());
        }
    }
}

void Window::place_notice() {
    if (notice_->text().isEmpty()) return;
    notice_->ensurePolished();
    const int wide =
        std::min(width() - 120, notice_->fontMetrics().size(0, notice_->text()).width() + 64);
    notice_->setGeometry((width() - wide) / 2, app_.page() == "lab" ? 112 : 36, wide,
                         notice_->heightForWidth(wide));
    notice_->raise();
}

void Window::close_for_good() {
    may_close_ = true;
    close();
}

void Window::closeEvent(QCloseEvent* event) {
    if (!may_close_) app_.guarded([this] { app_.quit(); });
    event->setAccepted(std::exchange(may_close_, false));
}

bool Window::event(QEvent* event) {
    if (event->type() == QEvent::WindowDeactivate) app_.suspend();
    if (event->type() == QEvent::WindowActivate) app_.catch_up();
    if (event->type() == QEvent::Resize) place_notice();
    return QMainWindow::event(event);
}

void Window::dragEnterEvent(QDragEnterEvent* event) {
    const QMimeData* offered = event->mimeData();
    if (offered->hasUrls() || offered->hasText() || offered->hasImage())
        event->acceptProposedAction();
}

void Window::dropEvent(QDropEvent* event) {
    app_.guarded([&] { app_.files().offer(source_of(*event->mimeData())); });
}

}  // namespace ratrun::desktop
