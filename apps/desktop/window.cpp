#include "desktop/window.hpp"

#include <QtWidgets>

#include "desktop/lab/lab_files.hpp"
#include "desktop/lab/lab_screen.hpp"
#include "desktop/play/play_screen.hpp"
#include "desktop/screens/screens.hpp"
#include "desktop/ui/keyboard.hpp"
#include "desktop/ui/style.hpp"
#include "desktop/ui/widgets.hpp"
#include "files/disk.hpp"
#include "files/folders.hpp"
#include "game/campaign.hpp"
#include "paint/canvas.hpp"

namespace ratrun::desktop {

using namespace std::chrono_literals;

Window::Window()
    : notice_(label({}, "notice")),
      sketch_(campaign()[0].level.maze),
      loading_(
          this,
          [this](const Finish& finish) {
              if (!slow_timer_.isActive()) notice_->hide();
              finish();
          },
          [this](const QString& reason) { tell(reason); }) {
    setWindowIcon(QIcon(shipped_folder() + "/ui/ratrun.svg"));
    setAcceptDrops(true);
    setMinimumSize(760, 400);
    // The frame is not known before the window is shown, so leave room for any.
    const QSize room = screen()->availableSize() - QSize(16, 64);
    resize(QSize(1280, 720).boundedTo(room));
    if (size() != QSize(1280, 720)) setWindowState(Qt::WindowMaximized);
    notice_->setParent(this);
    notice_->setWordWrap(true);
    notice_->setAttribute(Qt::WA_TransparentForMouseEvents);
    notice_->hide();
    notice_timer_.setSingleShot(true);
    notice_timer_.callOnTimeout(notice_, &QWidget::hide);
    problem_timer_.callOnTimeout([this] { tell_all(save_file_.take_problems()); });
    problem_timer_.start(1s);
    slow_timer_.setSingleShot(true);
    slow_timer_.callOnTimeout([this] {
        if (loading_.pending()) tell(phrase("Opening…"));
    });
    apply_look();
    go_to(Page::title);
    tell_all(save_file_.take_problems());
}

// Screens refer to this window's members, so they must go first.
Window::~Window() {
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    delete screen_;
}

Screen* Window::make_screen(Page page) {
    switch (page) {
    case Page::level_map:
        return make_level_map_screen(*this);
    case Page::custom:
        return make_custom_screen(*this);
    case Page::settings:
        return make_settings_screen(*this);
    case Page::play:
        return new PlayScreen(*this);
    case Page::lab:
        return new LabScreen(*this);
    case Page::print:
        return make_print_screen(*this);
    case Page::title:
        break;
    }
    return make_title_screen(*this);
}

void Window::go_to(Page page) {
    loading_.cancel();
    if (game_.has_stage()) game_.pause();
    if (page != page_)
        behind_ = page_ == Page::play && (page == Page::lab || page == Page::print) ? Page::play
                                                                                    : Page::title;
    page_ = page;
    label_keys(key_labels());
    if (screen_ != nullptr) screen_->retire();
    screen_ = make_screen(page);
    setCentralWidget(screen_);
    screen_->show();
    screen_->take_focus();
    notice_->raise();
    const bool playing = page == Page::play;
    setWindowTitle(playing ? "Ratrun – " + qt(game_.stage().name) : "Ratrun");
    sound_.play_music(playing ? std::max(game_.stage().number, 1) : 0);
    if (page == Page::lab && game_.has_stage() &&
        std::exchange(studied_, game_.stage().level) != game_.stage().level)
        offer_to_lab(game_.level().maze, game_.stage().name);
}

void Window::study(const Maze& maze, const std::string& name) {
    if (page_ != Page::lab) go_to(Page::lab);
    offer_to_lab(maze, name);
}

void Window::offer_to_lab(const Maze& maze, const std::string& name) {
    const auto replace = [this, maze, name] {
        try {
            sketch_.replace(maze, name);
            screen_->sketch_replaced();
        } catch (const Error& error) {
            tell(qt(explain(error)));
        }
    };
    if (maze != sketch_.maze()) {
        ask_about_sketch(this, *this, replace);
    } else if (!sketch_.is_unsaved()) {
        replace();
    }
}

void Window::load(std::function<Finish(const Control&)> work) {
    loading_.start(std::move(work));
    slow_timer_.start(400ms);
}

void Window::start_playing(const Stage& stage) {
    game_.start(stage);
    go_to(Page::play);
}

void Window::play(std::function<Stage(const Control&)> make) {
    load([this, make = std::move(make)](const Control& control) -> Finish {
        return [this, stage = make(control)] { start_playing(stage); };
    });
}

void Window::open(Opener opener) {
    load([this, opener = std::move(opener),
          in_lab = page_ == Page::lab](const Control& control) -> Finish {
        OpenedMaze opened = opener({.need_ends = !in_lab}, control);
        std::optional<Stage> stage = in_lab ? std::nullopt : std::optional(opened.stage(control));
        return [this, opened = std::move(opened), stage = std::move(stage)] {
            stage ? start_playing(*stage) : study(opened.maze, opened.name);
            tell_all(opened.notes);
        };
    });
}

void Window::write(const QString& path, std::function<void(QIODevice&)> content) {
    tell(phrase("Writing"));
    writing_.remove_if([](const Job<QString>& job) { return !job.pending(); });
    writing_
        .emplace_back(
            this, [this](const QString& saved) { tell(phrase("Saved {}", saved.toStdString())); },
            [this](const QString& reason) { tell(reason); })
        .start([path, content = std::move(content)](const Control&) {
            write_binary_file(path.toStdString(), content);
            return path;
        });
}

void Window::open_file(const QString& path) {
    open([path](const ReadOptions& options, const Control& control) {
        return open_maze(path, options, control);
    });
}

void Window::open_dialog() {
    ask_for_file(this, phrase("Open a maze"), [this](const QString& path) { open_file(path); });
}

void Window::open_data(const QMimeData* given) {
    if (given == nullptr) return;
    if (given->hasUrls() && given->urls().value(0).isLocalFile()) {
        open_file(given->urls().value(0).toLocalFile());
    } else if (given->hasImage()) {
        open([image = given->imageData().value<QImage>()](const ReadOptions& options,
                                                          const Control&) {
            return open_pasted(image, options);
        });
    } else {
        open([text = given->text()](const ReadOptions& options, const Control& control) {
            return open_pasted(text, options, control);
        });
    }
}

void Window::settings_changed() {
    if (!settings_.save()) tell(phrase("The settings could not be saved."));
    apply_look();
}

void Window::apply_look() {
    sound_.set_volumes(settings_.muted ? 0 : settings_.music_volume,
                       settings_.muted ? 0 : settings_.effects_volume);
    const QString look = settings_.language + '/' + settings_.theme;
    if (std::exchange(shown_look_, look) == look) return;
    loading_.cancel();  // it may be using the old translation
    set_language(settings_.language);
    translate_standard_dialogs(settings_.language);
    try {
        theme_ = Theme(settings_.theme);
    } catch (const Error& error) {
        theme_ = Theme();
        tell(qt(explain(error)));
    }
    apply_style(*this, theme_);
    sound_.use(theme_);
    build_menus();
}

void Window::build_menus() {
    for (QAction* old : menuBar()->actions()) delete old->menu();
    QMenu* menu = nullptr;
    const auto item = [&](const QString& text, const QKeySequence& keys,
                          const std::function<void()>& act) {
        addAction(menu->addAction(text, keys, this, act));  // also on the window, for full screen
    };
    menu = menuBar()->addMenu(phrase("&File"));
    item(phrase("Open…"), QKeySequence::Open, [this] { open_dialog(); });
    item(phrase("Paste a maze or code"), QKeySequence::Paste,
         [this] { open_data(QApplication::clipboard()->mimeData()); });
    item(phrase("Copy this maze's code"), QKeySequence::Copy, [this] {
        const QString text = screen_->text_to_copy();
        if (!text.isEmpty()) QApplication::clipboard()->setText(text);
        tell(text.isEmpty() ? phrase("There is no maze here to copy.") : phrase("Copied."));
    });
    item(phrase("Print…"), QKeySequence::Print, [this] { go_to(Page::print); });
    menu->addSeparator();
    item(phrase("Quit"), Qt::CTRL | Qt::Key_Q, [this] { close(); });
    menu = menuBar()->addMenu(phrase("&View"));
    item(phrase("Main menu"), Qt::CTRL | Qt::Key_M, [this] { go_to(Page::title); });
    item(phrase("Lab"), Qt::CTRL | Qt::Key_L, [this] { go_to(Page::lab); });
    item(phrase("Settings"), Qt::CTRL | Qt::Key_Comma, [this] { go_to(Page::settings); });
    item(phrase("Full screen"), Qt::Key_F11, [this] { toggle_full_screen(); });
}

void Window::toggle_full_screen() {
    setWindowState(windowState() ^ Qt::WindowFullScreen);
    menuBar()->setVisible(!isFullScreen());
}

void Window::tell(const QString& message) {
    // One message must not wipe out another before it was read.
    QStringList lines = notice_->isVisible() ? notice_->text().split('\n') : QStringList();
    lines.removeAll(phrase("Writing"));
    lines.removeAll(phrase("Opening…"));
    lines += message.left(900).split('\n');
    lines.removeDuplicates();
    notice_->setText(lines.mid(std::max<qsizetype>(lines.size() - 8, 0)).join('\n'));
    place_notice();
    notice_->show();
    notice_->raise();
    notice_timer_.start(1800ms + 70ms * notice_->text().size());
}

void Window::tell_all(const std::vector<Message>& messages) {
    QStringList lines;
    for (const Message& message : messages) lines << qt(translated(message));
    if (!lines.isEmpty()) tell(lines.join('\n'));
}

void Window::place_notice() {
    notice_->ensurePolished();
    const int wide =
        std::min(width() - 120, notice_->fontMetrics().size(0, notice_->text()).width() + 64);
    notice_->setGeometry((width() - wide) / 2, page_ == Page::lab ? 112 : 36, wide,
                         notice_->heightForWidth(wide));
}

void Window::closeEvent(QCloseEvent* event) {
    if (sketch_.is_unsaved()) {
        event->ignore();
        ask_about_sketch(this, *this, [this] { close(); });
    }
    if (game_.has_stage()) game_.pause();
    save_file_.flush();
}

void Window::resizeEvent(QResizeEvent* /*event*/) {
    place_notice();
}

void Window::keyPressEvent(QKeyEvent* event) {
    if (settings_.action_for(key_of(*event)) != Action::mute || event->isAutoRepeat()) return;
    settings_.muted = !settings_.muted;
    settings_changed();
    tell(settings_.muted ? phrase("Sound off") : phrase("Sound on"));
    if (page_ == Page::settings) go_to(page_);
}

void Window::dragEnterEvent(QDragEnterEvent* event) {
    const QMimeData* offered = event->mimeData();
    if (offered->hasUrls() || offered->hasText() || offered->hasImage())
        event->acceptProposedAction();
}

void Window::dropEvent(QDropEvent* event) {
    open_data(event->mimeData());
}

}  // namespace ratrun::desktop
