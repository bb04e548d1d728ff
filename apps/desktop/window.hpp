#pragma once

#include <QMainWindow>
#include <QTimer>

#include "desktop/audio/sound.hpp"
#include "desktop/shell.hpp"
#include "files/open_maze.hpp"
#include "files/save_file.hpp"
#include "maze/background.hpp"

class QLabel;
class QMimeData;

namespace ratrun::desktop {

class Screen;

/// The one window: it owns the game, and shows one screen at a time.
class Window : public QMainWindow, public Shell {
public:
    Window();
    ~Window() override;

    Game& game() override { return game_; }
    Settings& settings() override { return settings_; }
    [[nodiscard]] const Theme& theme() const override { return theme_; }
    Sound& sound() override { return sound_; }
    void go_to(Page page) override;
    void play(std::function<Stage(const Control&)> make) override;
    void open_dialog() override;
    void settings_changed() override;
    void tell(const QString& message) override;

    void tell_all(const std::vector<Message>& messages);
    /// Plays what `open` returns, and passes on its notes or its error.
    void open(std::function<OpenedMaze(const Control&)> open);

    [[nodiscard]] Page page() const { return page_; }
    [[nodiscard]] Screen& current_screen() const { return *screen_; }
    [[nodiscard]] bool is_loading() const { return loading_.pending(); }

protected:
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct Loaded {
        Stage stage;
        std::vector<Message> notes;
    };

    void load(std::function<Loaded(const Control&)> work);
    void finish_loading();
    void open_file(const QString& path);
    void open_data(const QMimeData* given);
    void apply_look();
    void build_menus();
    void toggle_full_screen();
    void place_notice();
    Screen* make_screen(Page page);

    Settings settings_ = Settings::load();
    QString shown_look_;
    Theme theme_;
    SaveFile save_file_;
    Game game_ = save_file_.load_game();
    Sound sound_;
    Page page_ = Page::title;
    Screen* screen_ = nullptr;
    QLabel* notice_;
    QTimer notice_timer_;
    QTimer problem_timer_;
    QTimer loading_timer_;
    int loading_polls_ = 0;
    Background<Loaded> loading_;
};

}  // namespace ratrun::desktop
