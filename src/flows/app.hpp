#pragma once

#include "flows/files.hpp"
#include "flows/flow.hpp"
#include "flows/notices.hpp"
#include "game/cell_game.hpp"
#include "game/game.hpp"
#include "game/workbench.hpp"
#include "lab/sketch.hpp"
#include "text/language.hpp"
#include "text/letters.hpp"

namespace ratrun {

/// The whole program but for its platform: it owns what outlives a screen, and runs one Flow at a
/// time. A front end shows `model()`, and passes on what the user does.
class App {
public:
    explicit App(Host& host);
    ~App();
    App(const App&) = delete;
    App& operator=(const App&) = delete;

    // For front ends.

    const Model& model();
    /// The element that is showing under this id, or null.
    const Element* find(std::string_view id);
    void act(std::string_view id, const Value& value = {});
    void submit(std::string_view id);
    void point(std::string_view id, const Pointer& pointer);
    void draw(std::string_view id, Canvas& canvas, Vec size);

    // These are as in Flow.
    bool press(const Key& key);
    [[nodiscard]] bool takes_first(const Key& key) const;
    void release(const Key& key);
    void release_keys();
    void suspend();
    [[nodiscard]] std::optional<Time> next_tick() const;
    void tick();

    /// Every change is made within this. A failure becomes a notice, so that it costs no drawing or
    /// game, and afterwards the Host is told to refresh.
    void guarded(const Act& change);

    // For flows, and for front ends within `guarded`.

    [[nodiscard]] Host& host() const { return host_; }
    Game& game() { return game_; }
    /// Null unless the last game was on another grid than squares.
    [[nodiscard]] const std::shared_ptr<CellGame>& cell_game() const { return cell_game_; }
    Settings& settings() { return settings_; }
    /// The Lab's maze.
    Sketch& sketch() { return sketch_; }
    Workbench& workbench() { return workbench_; }
    Files& files() { return files_; }
    [[nodiscard]] const Theme& theme() const { return theme_; }
    [[nodiscard]] Page page() const { return page_; }
    [[nodiscard]] Flow& flow() const { return *flow_; }

    /// Page::play shows `game()`.
    void go_to(Page page);
    /// Whichever was played last.
    void return_to_game() { show(Page::play); }
    /// To the game if this screen was opened from it, and otherwise to the title.
    void go_back() { show(behind_); }
    void play(Stage stage);
    /// Takes up the saved game if it is of this very stage.
    void play_or_resume(Stage stage);
    /// Whether there is a saved game that this front end can show.
    [[nodiscard]] bool can_resume() const;
    /// Goes on with it.
    void resume();
    /// After each change to `cell_game()`.
    void keep_cell_game();
    /// Goes to the Lab with this maze, once any unsaved drawing is dealt with.
    void study(const Specimen& specimen);
    /// Likewise, but it stays on this screen, and does `then` if the maze was taken.
    void replace_sketch(const Specimen& specimen, const Act& then = {});
    /// Not from within a game.
    void switch_player(int player);
    /// Once nothing would be lost.
    void quit();
    /// Saves the settings and puts them into effect.
    void settings_changed();

    void tell(const std::string& message);
    void tell(const std::vector<Message>& messages);
    void clear_notices() { notices_ = {}; }
    struct Answer {
        std::string id;
        std::string text;
        Act act;
    };
    /// Cancel is always among the answers.
    void ask(std::string question, std::vector<Answer> answers);
    void focus(std::string id = {});
    /// Such as "Undo (Z)", where there are keys.
    [[nodiscard]] std::string keyed(const std::string& text, const std::string& key) const;

private:
    void show(Page page);
    void pause_games();
    void play_cells(SavedGame game);
    Game load_game();
    void apply_look();
    void apply_sound();
    void close_question();

    Host& host_;
    Settings settings_;
    Settings::Entries stored_ = settings_.entries();
    Theme theme_;
    std::string look_;
    int look_number_ = 0;
    Game game_;
    std::shared_ptr<CellGame> cell_game_;
    std::map<int, Progress> of_other_players_;  // in case it could not be stored
    Sketch sketch_;
    Workbench workbench_{settings_.draft};
    std::shared_ptr<const Level> studied_;  // the last level that was offered to the Lab
    Files files_{*this};
    Notices notices_;
    std::optional<Element> question_;
    std::string focus_;
    std::string focus_behind_question_;
    int focus_number_ = 0;
    Page page_ = Page::title;
    Page behind_ = Page::title;
    int flow_number_ = 0;
    std::unique_ptr<Flow> flow_;
    std::vector<std::unique_ptr<Flow>> retired_;  // they may still be running
    int depth_ = 0;
    std::optional<Model> model_;
};

}  // namespace ratrun
