#include "flows/app.hpp"

#include "flows/screens.hpp"
#include "game/campaign.hpp"

namespace ratrun {

using namespace ui;

App::App(Host& host)
    : host_(host),
      settings_(Settings::from(host.load_settings())),
      game_(load_game()),
      sketch_(campaign()[0].level.maze) {
    apply_look();
    go_to(Page::title);
}

Game App::load_game() {
    return Game(
        host_.load_progress(settings_.player),
        [this](const Progress& progress, bool urgent) { host_.keep_progress(progress, urgent); },
        [this] { return host_.now(); });
}

void App::switch_player(int player) {
    if (player == settings_.player) return;
    of_other_players_[std::exchange(settings_.player, player)] = game_.progress();
    game_ = load_game();
    cell_game_.reset();
    game_.adopt_results(of_other_players_[player]);
    settings_changed();
}

App::~App() {
    pause_games();
}

void App::pause_games() {
    if (game_.has_stage()) game_.pause();
    if (!cell_game_ || !cell_game_->clock_runs()) return;
    cell_game_->pause(host_.now());
    keep_cell_game();
}

void App::keep_cell_game() {
    game_.hold(cell_game_->is_won() ? std::nullopt : std::optional(cell_game_->saved(host_.now())));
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
    if (const Element* element = find(id); element != nullptr && element->point)
        guarded([&pointer, handle = element->point] { handle(pointer); });
}

void App::draw(std::string_view id, Canvas& canvas, Vec size) {
    if (const Element* element = find(id); element != nullptr && element->draw)
        element->draw(canvas, size);
}

bool App::takes_first(const Key& key) const {
    return !question_ && flow_->takes_first(key);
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
        } else if (flow_->press(key)) {
            return;
        } else if (escapes && page_ != Page::title) {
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

void App::release(const Key& key) {
    flow_->release(key);
}

void App::release_keys() {
    flow_->release_keys();
}

void App::suspend() {
    guarded([this] { flow_->suspend(); });
}

std::optional<Time> App::next_tick() const {
    return earlier(flow_->next_tick(), earlier(notices_.until(), files_.next_tick()));
}

void App::tick() {
    guarded([this] {
        notices_.expire(host_.now());
        flow_->tick(host_.now());
    });
}

void App::go_to(Page page) {
    if (page == Page::play) cell_game_.reset();
    show(page);
}

void App::show(Page page) {
    pause_games();
    files_.stop_opening();
    question_.reset();
    if (page != page_)
        behind_ = page_ == Page::play &&
                          (page == Page::lab || page == Page::print || page == Page::settings)
                      ? Page::play
                      : Page::title;
    settings_.key_labels = host_.key_labels();
    focus();
    retired_.push_back(std::exchange(flow_, make_flow(page, *this)));
    page_ = page;
    ++flow_number_;
    model_.reset();
    apply_sound();
    if (page == Page::lab && !cell_game_ && game_.has_stage() && studied_ != game_.stage().level)
        replace_sketch(Specimen::of(game_.stage()));
}

void App::play_cells(SavedGame game) {
    if (!host_.abilities().draws) fail("a terminal can show only a square grid");
    cell_game_ = std::make_shared<CellGame>(std::move(game));
    show(Page::play);
    keep_cell_game();
}

bool App::can_resume() const {
    const std::optional<SavedGame>& saved = game_.progress().in_hand;
    return saved && (!saved->stage.cells || host_.abilities().draws);
}

void App::resume() {
    game_.resume() ? go_to(Page::play) : play_cells(game_.progress().in_hand.value());
}

void App::play(Stage stage) {
    if (stage.cells) return play_cells({std::move(stage)});
    game_.start(std::move(stage));
    go_to(Page::play);
}

void App::play_or_resume(Stage stage) {
    if (stage.cells) {
        const std::optional<SavedGame>& saved = game_.progress().in_hand;
        const bool is_saved = saved && saved->stage.cells && *saved->stage.cells == *stage.cells;
        return is_saved ? resume() : play(std::move(stage));
    }
    game_.start_or_resume(std::move(stage));
    go_to(Page::play);
}

void App::study(const Specimen& specimen) {
    replace_sketch(specimen, [this] {
        if (page_ != Page::lab) go_to(Page::lab);
    });
}

void App::replace_sketch(const Specimen& specimen, const Act& then) {
    if (game_.has_stage()) studied_ = game_.stage().level;
    check_fits_lab(specimen);
    const bool is_the_drawing =
        !specimen.cells && sketch_.is_unsaved() && sketch_.shows(specimen.maze, specimen.terrain);
    const auto replace = [=, this] {
        if (!is_the_drawing) sketch_.replace(specimen);
        flow_->sketch_replaced();
        if (then) then();
    };
    is_the_drawing ? replace() : files_.ask_about_sketch(replace);
}

void App::quit() {
    flow_->suspend();
    files_.ask_about_sketch([this] { files_.after_writing([this] { host_.quit(); }); });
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
}

void App::apply_sound() {
    const std::vector<std::string>& tunes = theme_.music_files;
    const std::size_t tune = page_ == Page::play ? std::max(game_.stage().number, 1) : 0;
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
    answers.push_back({"cancel", phrase("Cancel"), [] {}});
    Elements buttons;
    for (const Answer& answer : answers) {
        buttons.push_back(button(answer.id, answer.text, [this, act = answer.act] {
            close_question();
            act();
        }));
    }
    if (!question_) focus_behind_question_ = focus_;
    Element choices = answers.size() > 3 ? column(std::move(buttons), 6) : row(std::move(buttons));
    question_ = card(column({paragraph(std::move(question), "section").with(Element::centred),
                             std::move(choices)},
                            14),
                     22)
                    .called("question")
                    .wide(320);
    focus(answers[0].id);
}

void App::close_question() {
    question_.reset();
    focus(focus_behind_question_);
}

void App::focus(std::string id) {
    focus_ = std::move(id);
    ++focus_number_;
}

std::string App::keyed(const std::string& text, const std::string& key) const {
    return host_.abilities().has_keys ? phrase("{} ({})", text, key) : text;
}

}  // namespace ratrun
