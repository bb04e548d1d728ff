#pragma once

#include "flows/files.hpp"
#include "flows/flow.hpp"
#include "flows/keeping.hpp"
#include "flows/kept.hpp"
#include "flows/lab/drawings.hpp"
#include "flows/notices.hpp"
#include "game/game.hpp"
#include "game/workbench.hpp"
#include "store/players.hpp"
#include "store/shelf.hpp"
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

    /// For each press of a pointer, in the window's own units. The second half of a double tap must
    /// not land on what the first has brought up.
    [[nodiscard]] bool lets_through(Vec place);

    // These are as in Flow.
    bool press(const Key& key);
    [[nodiscard]] bool takes_first(const Key& key) const {
        return !question_ && flow_->takes_first(key);
    }
    void release(const Key& key) { flow_->release(key); }
    void release_keys() { flow_->release_keys(); }
    void suspend();
    void catch_up();
    [[nodiscard]] std::optional<Time> next_tick() const;
    void tick();

    /// Every change is made within this. A failure becomes a notice, so that it costs no drawing or
    /// game, and afterwards the Host is told to refresh.
    void guarded(const Act& change);

    // For flows, and for front ends within `guarded`.

    [[nodiscard]] Host& host() const { return host_; }
    Game& game() { return game_; }
    Settings& settings() { return settings_; }
    Drawings& drawings() { return drawings_; }
    /// The Lab's maze.
    Sketch& sketch() { return drawings_.sketch(); }
    Workbench& workbench() { return workbench_; }
    Files& files() { return files_; }
    Keeping& keeping() { return keeping_; }
    Records& records() { return keeping_.records(); }
    /// For one of `folders::of_the_device`.
    Kept& kept(const char* folder) {
        return kept_.try_emplace(folder, *this, folder).first->second;
    }
    /// For an answer that may come late: it is then guarded, or dropped if the screen was left.
    template <class... Values>
    std::function<void(Values...)> on_this_screen(
        std::type_identity_t<std::function<void(Values...)>> use) {
        return [this, use, asker = flow_number_](Values... values) {
            if (asker == flow_number_) guarded([&] { use(std::move(values)...); });
        };
    }
    /// Does `then`, at once or later, when the attachments of these can be read; but not once the
    /// screen has been left.
    void after_fetching(const std::vector<Record>& wanted, const Act& then) {
        records().fetch(wanted, on_this_screen<>(then));
    }
    [[nodiscard]] const Player& player() const { return player_; }
    Shelf& shelf() { return shelf_; }
    [[nodiscard]] const Theme& theme() const { return theme_; }
    [[nodiscard]] Page page() const { return page_; }
    [[nodiscard]] Flow& flow() const { return *flow_; }

    /// The page "play" shows the game that was played last.
    void go_to(Page page);
    /// To the game or the tool that this screen was opened from, and otherwise to the title.
    void go_back() { go_to(behind_); }
    /// Goes on with the game that this player left on that maze, if there is one.
    void play(const Stage& stage);
    /// Goes on with this one of the games on the shelf.
    void play_on(const Stage& stage, const std::string& id);
    /// Goes to the Lab with this maze.
    void study(const Specimen& specimen);
    /// Likewise, but it stays on this screen.
    void replace_sketch(const Specimen& specimen);
    /// Not from within a game.
    void switch_player(const Player& player);
    /// The one who is playing, with another name, hat or the like.
    void change_player(const Player& player);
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
        const char* icon = "";
    };
    /// Cancel is always among the answers.
    void ask(std::string question, std::vector<Answer> answers);
    /// Through the system's sheet, or else the clipboard.
    void share(const std::string& text);
    void focus(std::string id = {});
    /// Such as "Undo (Z)", where there are keys.
    [[nodiscard]] std::string keyed(const std::string& text, const std::string& key) const;

private:
    void pause_game() {
        if (game_.has_stage()) game_.pause();
    }
    void offer_game_to_lab();
    void keep_game(const SavedGame& game, bool is_won);
    void resume(const SavedGame& game);
    bool has_moved_elsewhere();
    Player first_player();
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
    Keeping keeping_{*this, host_.storage()};
    Player player_ = first_player();
    Shelf shelf_{records(), player_.id};
    Game game_ = load_game();
    std::map<std::string, Kept> kept_;
    Drawings drawings_{*this};
    Workbench workbench_;
    std::shared_ptr<const Level> studied_;  // the last level that was offered to the Lab
    Files files_{*this};
    Notices notices_;
    std::optional<Element> question_;
    std::string focus_;
    std::string focus_behind_question_;
    int focus_number_ = 0;
    Page page_ = "title";
    Page behind_ = "title";
    int flow_number_ = 0;
    std::unique_ptr<Flow> flow_;
    std::vector<std::unique_ptr<Flow>> retired_;  // they may still be running
    struct Tap {
        Vec place;
        Time time;
        std::string scene;
    } last_tap_;
    Vec pressed_at_;
    int depth_ = 0;
    std::optional<Model> model_;
};

}  // namespace ratrun
