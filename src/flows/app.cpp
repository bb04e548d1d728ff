#include "flows/app.hpp"

#include "flows/links.hpp"
#include "flows/play/captions.hpp"
#include "store/older.hpp"

namespace ratrun {

using namespace ui;

App::App(Host& host) : host_(host), settings_(Settings::from(host.load_settings())) {
    apply_look();
    go_to("title");
    keeping_.note_changes();
}

App::~App() {
    pause_game();
    keeping_.flush();
}

Player App::first_player() {
    take_older_work(host_.load_settings(), records(), keeping_.results());
    const std::vector<Player> players = all_players(records());
    auto chosen = std::ranges::find(players, host_.remembered_player(), &Player::id);
    if (chosen == players.end())
        chosen = std::ranges::find(players, settings_.last_player, &Player::id);
    return chosen != players.end() ? *chosen : players[0];
}

Game App::load_game() {
    host_.remember_player(player_.id);
    const Progress progress{keeping_.results().load(player_.id).best};
    const auto has_things = [this](const char* folder) {
        return !host_.storage().list(folder).empty();
    };
    if (!progress.best.empty() || has_things(folders::players) ||
        std::ranges::any_of(folders::of_the_device, has_things))
        host_.protect_storage();
    return Game(
        progress, [this](const SavedGame& game, bool is_won) { keep_game(game, is_won); },
        [this] { return host_.now(); });
}

void App::switch_player(const Player& player) {
    if (player.id == player_.id) return;
    player_ = player;
    shelf_ = Shelf(records(), player_.id);
    game_ = load_game();
    behind_ = "title";
    keeping_.flush();
    settings_.last_player = player_.id;
    settings_changed();
}

void App::change_player(const Player& player) {
    player_ = player;
    theme_.hat = player.hat;
    keep_player(records(), player_);
}

void App::catch_up() {
    guarded([this] {
        const std::vector<Player> players = all_players(records());
        const auto same = std::ranges::find(players, player_.id, &Player::id);
        if (same == players.end()) {
            tell(phrase("{} was removed in another window.", player_name(player_)));
            // Leaving a game keeps it, which would leave a trace of the player.
            go_to("title");
            remove_player(records(), keeping_.results(), player_);
            return switch_player(players[0]);
        }
        player_ = *same;
        theme_.hat = player_.hat;
        game_.adopt_results(keeping_.results().load(player_.id));
        if (!has_moved_elsewhere()) flow_->catch_up();
    });
}

/// Shows the game as another window has left it, if one has played on in it.
bool App::has_moved_elsewhere() {
    const std::optional<SavedGame> game = page_ == "play" ? shelf_.catch_up() : std::nullopt;
    if (!game) return false;
    const Link link = link_to_screen(*this);
    resume(*game);
    read_link(*this, link);
    return true;
}

void App::keep_game(const SavedGame& game, bool is_won) {
    shelf_.keep(game, is_won);
    if (!is_won || !game.stage.replay.empty()) return;
    keeping_.results().add(player_.id, game_.progress());
    const bool was_told = !keeping_.trouble().empty();
    if (!keeping_.flush() && was_told)
        tell(phrase("Your latest work is not saved: {}.", keeping_.trouble()));
    host_.protect_storage();
}

const Model& App::model() {
    if (model_) return *model_;
    Model model{.page = page_};
    flow_->describe(model);
    model.body.id = "screen-" + spell(flow_number_);
    if (question_) {
        model.card = question_;
        model.card_place = Model::Place::centre;
    }
    model.activity = files_.activity();
    model.notice = notices_.text();
    model.focus = focus_;
    model.focus_number = focus_number_;
    model.look_number = look_number_;
    return model_.emplace(std::move(model));
}

const Element* App::find(std::string_view id) {
    const Model& now = model();
    for (const std::optional<Element>* over : {&now.card, &now.activity}) {
        if (const Element* found = *over ? (*over)->find(id) : nullptr) return found;
    }
    return now.body.find(id);
}

void App::guarded(const Act& change) {
    ++depth_;
    try {
        change();
    } catch (const std::exception& failure) {
        tell(explain(failure));
    }
    keeping_.note_changes();
    model_.reset();
    if (--depth_ > 0) return;
    retired_.clear();
    host_.refresh();
}

// Each handler is copied, since the model that holds it ends with the change that it makes.
void App::act(std::string_view id, const Value& value) {
    const Element* element = find(id);
    if (element != nullptr && element->act && !element->is(Element::disabled))
        guarded([&value, handle = element->act] { handle(value); });
}

void App::submit(std::string_view id) {
    if (const Element* element = find(id); element != nullptr && element->submit)
        guarded(Act(element->submit));
}

void App::point(std::string_view id, const Pointer& pointer) {
    // A swipe is no half of a double tap.
    if (pointer.phase == Pointer::Phase::press) pressed_at_ = pointer.at;
    if (pointer.held != Pointer::Held::nothing && (pointer.at - pressed_at_).length() > 15)
        last_tap_.time = {};
    if (const Element* element = find(id); element != nullptr && element->point)
        guarded([&pointer, handle = element->point] { handle(pointer); });
}

void App::draw(std::string_view id, Canvas& canvas, Vec size) {
    if (const Element* element = find(id); element != nullptr && element->draw)
        element->draw(canvas, size);
}

bool App::lets_through(Vec place) {
    constexpr std::chrono::milliseconds double_tap{350};
    constexpr double fingertip = 30;
    const Model& now = model();
    const Tap last = std::exchange(
        last_tap_, {place, host_.now(), now.body.id + (now.card ? now.card->id : "")});
    return last.scene == last_tap_.scene || last_tap_.time - last.time > double_tap ||
           (place - last.place).length() > fingertip;
}

bool App::press(const Key& key) {
    bool meant = true;
    guarded([&] {
        const bool is_fresh = !key.repeats && !key.control;
        const bool escapes = is_fresh && key.symbol == keys::escape;
        if (question_) {
            meant = escapes;
            if (escapes) close_question();
        } else if (escapes && files_.is_opening()) {
            files_.stop_opening();
        } else if (has_moved_elsewhere() || flow_->press(key)) {
            return;
        } else if (escapes && page_ != "title") {
            go_back();
        } else if (is_fresh && settings_.action_for(key) == Action::mute) {
            settings_.muted = !settings_.muted;
            settings_changed();
            tell(settings_.muted ? phrase("Sound off") : phrase("Sound on"));
        } else {
            meant = false;
        }
    });
    return meant;
}

void App::suspend() {
    guarded([this] {
        flow_->suspend();
        keeping_.flush();
    });
}

std::optional<Time> App::next_tick() const {
    return earlier(earlier(flow_->next_tick(), keeping_.next_tick()),
                   earlier(notices_.until(), files_.next_tick()));
}

void App::tick() {
    guarded([this] {
        notices_.expire(host_.now());
        keeping_.tick(host_.now());
        flow_->tick(host_.now());
    });
}

void App::go_to(Page page) {
    // After a reload the file is gone, and Custom is where one is opened.
    if (page == "reading" && !files_.offered()) page = "custom";
    pause_game();
    drawings_.keep();
    files_.stop_opening();
    question_.reset();
    if (page != page_) {
        const bool returns = page_ == "play" ? page->returns_to_game : page->returns_to_tool;
        behind_ = returns ? page_ : Page("title");
    }
    settings_.key_labels = host_.key_labels();
    focus();
    ++flow_number_;
    ++depth_;  // a flow may use `guarded` while it is being made, and cannot be shown yet
    const std::shared_ptr<void> made(nullptr, [this](void* /*nothing*/) { --depth_; });
    retired_.push_back(std::exchange(flow_, page->make(*this)));
    page_ = page;
    model_.reset();
    apply_sound();
    has_moved_elsewhere();
    if (page == "lab") offer_game_to_lab();
}

/// The Lab opens on the maze that it was called from, unless that came from the Lab.
void App::offer_game_to_lab() {
    if (!game_.has_stage() || studied_ == game_.stage().level) return;
    if (!sketch().has_maze(game_.level().maze) && behind_ == "play")
        replace_sketch(Specimen::of(game_.stage()));
}

void App::play(const Stage& stage) {
    if (stage.replay.empty()) return play_on(stage, {});
    pause_game();
    resume(shelf_.watch(stage));
}

void App::play_on(const Stage& stage, const std::string& id) {
    if (stage.level->maze.cells && !host_.abilities().draws)
        fail("a terminal can show only a square grid");
    pause_game();
    resume(shelf_.open(stage, id));
}

void App::resume(const SavedGame& game) {
    game_.begin(game);
    go_to("play");
}

void App::study(const Specimen& specimen) {
    replace_sketch(specimen);
    if (page_ != "lab") go_to("lab");
}

void App::replace_sketch(const Specimen& specimen) {
    if (game_.has_stage()) studied_ = game_.stage().level;
    const bool was_drawing = sketch().is_drawing();
    if (!was_drawing || !sketch().shows(specimen.maze, specimen.terrain)) {
        sketch().replace(specimen);
        drawings_.changed();
        if (was_drawing) tell(phrase("Your drawing is kept in My things."));
    }
    flow_->sketch_replaced();
}

void App::quit() {
    flow_->suspend();
    files_.after_writing([this] { keeping_.before_leaving([this] { host_.quit(); }); });
}

void App::settings_changed() {
    // Only what has changed, since another copy of the game may have changed the rest.
    Settings::Entries changed = settings_.entries();
    std::erase_if(changed,
                  [this](const auto& entry) { return stored_.at(entry.first) == entry.second; });
    if (host_.save_settings(changed)) {
        stored_ = settings_.entries();
    } else {
        tell(phrase("The settings could not be saved."));
    }
    apply_look();
    apply_sound();
}

void App::apply_look() {
    theme_.hat = player_.hat;
    if (const std::string look = settings_.language + '/' + settings_.theme;
        std::exchange(look_, look) == look)
        return;
    ++look_number_;
    set_language(settings_.language.empty() ? host_.preferred_languages()
                                            : std::vector{settings_.language});
    if (!host_.abilities().draws) return;
    try {
        theme_ = Theme::load(host_.themes(), host_.graphics(), settings_.theme);
    } catch (const Error& error) {
        theme_ = Theme::load(host_.themes(), host_.graphics());
        tell(explain(error));
    }
    theme_.hat = player_.hat;
}

void App::apply_sound() {
    const std::vector<std::string>& tunes = theme_.music_files;
    const std::size_t tune = page_ == "play" ? std::max(game_.stage().number, 1) : 0;
    host_.set_sound(theme_, tunes.empty() ? "" : tunes[tune % tunes.size()],
                    settings_.muted ? 0 : settings_.music_volume,
                    settings_.muted ? 0 : settings_.effects_volume);
}

void App::tell(const std::string& message) {
    notices_.add(message, host_.now());
}

void App::tell(const std::vector<Message>& messages) {
    for (const Message& message : messages) tell(translated(message));
}

void App::ask(std::string question, std::vector<Answer> answers) {
    answers.push_back({"cancel", phrase("Cancel"), [] {}, "cancel"});
    Elements buttons;
    for (const Answer& answer : answers) {
        buttons.push_back(button(answer.id, answer.text, [this, act = answer.act] {
                              close_question();
                              act();
                          }).with_icon(answer.icon));
    }
    if (!question_) focus_behind_question_ = focus_;
    Element choices =
        answers.size() > 2 ? column(std::move(buttons), 6) : even_row(std::move(buttons));
    Element asked = paragraph(std::move(question), "section").with(Element::centred);
    Element content = column({std::move(asked), std::move(choices)}, 14);
    question_ = card(std::move(content), 22).called("question").wide(320);
    focus(answers[0].id);
}

void App::close_question() {
    question_.reset();
    focus(focus_behind_question_);
}

void App::share(const std::string& text) {
    if (host_.share(text)) return;
    host_.copy(text);
    tell(text.starts_with("http") ? phrase("The link is copied.") : phrase("Copied."));
}

void App::focus(std::string id) {
    focus_ = std::move(id);
    ++focus_number_;
}

std::string App::keyed(const std::string& text, const std::string& key) const {
    return host_.abilities().has_keys ? phrase("{} ({})", text, key) : text;
}

}  // namespace ratrun
