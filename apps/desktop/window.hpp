#pragma once

#include <QMainWindow>
#include <QTimer>
#include <list>

#include "desktop/audio/sound.hpp"
#include "desktop/shell.hpp"
#include "desktop/ui/job.hpp"
#include "files/open_maze.hpp"
#include "files/save_file.hpp"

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
    Sketch& sketch() override { return sketch_; }
    void go_to(Page page) override;
    void go_back() override { go_to(behind_); }
    void play(std::function<Stage(const Control&)> make) override;
    void open(Opener opener) override;
    void write(const QString& path, std::function<void(QIODevice&)> content) override;
    void open_dialog() override;
    void settings_changed() override;
    void tell(const QString& message) override;

    void tell_all(const std::vector<Message>& messages);
    /// Goes to the Lab with this maze, once any unsaved drawing is dealt with.
    void study(const Maze& maze, const std::string& name);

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
    /// What remains to do on the UI thread.
    using Finish = std::function<void()>;

    void load(std::function<Finish(const Control&)> work);
    void offer_to_lab(const Maze& maze, const std::string& name);
    void start_playing(const Stage& stage);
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
    Page behind_ = Page::title;
    Screen* screen_ = nullptr;
    QLabel* notice_;
    QTimer notice_timer_;
    QTimer problem_timer_;
    QTimer slow_timer_;
    Sketch sketch_;
    std::shared_ptr<const Level> studied_;  // the last level that was offered to the Lab
    Job<Finish> loading_;
    std::list<Job<QString>> writing_;
};

}  // namespace ratrun::desktop
