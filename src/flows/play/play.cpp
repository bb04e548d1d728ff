#include "flows/play/play.hpp"

#include "flows/play/captions.hpp"
#include "flows/play/cards.hpp"
#include "flows/play/launch.hpp"
#include "game/rooms.hpp"
#include "maze/geometry.hpp"
#include "maze/random.hpp"
#include "views/celebration.hpp"

namespace ratrun {

using namespace ui;
using namespace std::chrono_literals;

std::unique_ptr<Flow> make_play(App& app) {
    return std::make_unique<Play>(app);
}

Play::Play(App& app)
    : Flow(app),
      game_(app.game()),
      board_(game_, app.theme()),
      motion_(game_.state()),
      steering_(has_slanted_ways(game_.level().maze)),
      tutor_(app),
      advice_(app),
      rewinding_(app) {
    if (game_.stage().number != app.host().today()) date_ = game_.stage().name;
    if (const Stage& stage = game_.stage();
        stage.mode == Mode::campaign && stage.replay.empty() &&
        stage.number == room_of(stage.number).last &&
        game_.progress().best_of(Mode::campaign, stage.number) == nullptr)
        hat_to_win_ = room_of(stage.number).hat;
    game_.start_replay();
    changed();
}

void Play::describe(Model& model) {
    const Level& level = game_.level();
    const auto draw = [this](Canvas& onto, Vec size) {
        board_.draw(onto, size, motion_.moment(),
                    {app_.settings().trail, app_.host().abilities().has_keys});
        tutor_.draw_ghost(onto, board_);
    };
    model.title = "Ratrun – " + printable(game_.stage().name);
    model.keeps_keys = true;
    model.status =
        std::array{"playing", "caught", "won"}.at(static_cast<int>(game_.state().status));
    const std::string goal = translated_text(app_.theme().goal);
    const std::string advice =
        !remark_.empty() ? remark_
                         : guidance(game_, app_.settings(), goal, app_.host().abilities());
    model.spoken =
        spoken_position(game_, goal) +
        (game_.advice() != Advice::off || tutor_.shows_ghost() || !remark_.empty() ? ". " + advice
                                                                                   : "");
    // A code is for someone who can type it in again.
    const bool shows_code = app_.host().abilities().has_keys && game_.stage().mode == Mode::custom;
    const std::string title =
        shows_code ? printable(game_.stage().name) : stage_title(game_.stage());
    const bool gathers = level.gather_all && level.maze.goals.size() > 1;
    Elements figures{
        label(title, "heading").called("stage").with(Element::yields).grown(),
        label(goals_text(game_), "chip").called("goals").shown_if(gathers),
        label(steps_text(game_.score()), "chip").called("steps"),
        label(clock_text(game_.score().time), "chip").called("clock").with(Element::when_wide)};
    model.body = column(
        {row(std::move(figures), 8).as("header"),
         canvas("board", draw, [this](const Pointer& pointer) { point(pointer); }).named(title),
         tip_line("guidance", tutor_.shows_ghost() ? "" : advice)
             .as(tutor_.shows_ghost() ? "" : "tip"),
         buttons()},
        6);
    const Perform act = [this](Action action) { ask_for(action); };
    const auto explain = [this](const Piece& piece) {
        perform(Action::pause);
        tutor_.explain(piece);
        app_.focus("got-it");
    };
    model.card =
        card_ == Card::none     ? tutor_.card()
        : card_ == Card::paused ? pause_card(app_, act, explain)
        : card_ == Card::caught
            ? caught_card(app_, act)
            : result_card(app_, act, hat_to_win_, scramble(card_since_.time_since_epoch().count()),
                          [this] { return seconds_on_card(); });
    // These are about what is on the board, so they keep clear of the hero.
    const bool is_low = board_.size().y > 0 &&
                        board_.position_of(motion_.moment().hero(level)).y > board_.size().y / 2;
    if (card_ == Card::caught || card_ == Card::none)
        model.card_place = is_low ? Model::Place::top : Model::Place::bottom;
}

Element Play::buttons() {
    const Abilities can = app_.host().abilities();
    const bool is_lost = game_.advice() == Advice::lost && game_.stage().par >= 0;
    Elements parts{gap()};
    for (const Action action :
         {Action::undo, Action::redo, Action::rewind, Action::restart, Action::wait, Action::hint,
          Action::auto_walk, Action::lab, Action::pause}) {
        // A thumb gets few and large buttons, and Rewind takes the place of Hint.
        const bool applies = action == Action::wait     ? game_.level().has_moving_cats()
                             : action == Action::rewind ? is_lost
                             : action == Action::hint   ? can.has_keys || !is_lost
                             : action == Action::redo   ? can.has_keys && !is_lost
                             : action == Action::lab    ? can.has_keys && can.draws
                                                     : can.has_keys || action != Action::auto_walk;
        parts.push_back(
            action_button(action_id(action), app_, action,
                          [this](Action chosen) { ask_for(chosen); })
                .with(Element::tool | (action == Action::redo || action == Action::lab ||
                                               action == Action::auto_walk
                                           ? Element::when_wide
                                           : 0))
                .wide(84)
                .shown_if(applies));
    }
    parts.push_back(gap());
    return row(std::move(parts), 6).called("actions");
}

std::string Play::text_to_copy() const {
    if (game_.stage().mode != Mode::campaign && !game_.level().is_plain())
        return pack_level(file_of(game_.stage()));
    return code_or_text(game_.stage().name, game_.level().maze);
}

// With no date, a reload on another day opens that day's puzzle.
void Play::link(LinkOptions& options) {
    if (game_.stage().mode == Mode::daily) options.keep("date", date_, 40);
}

void Play::ask_for(Action action) {
    const Help help = game_.score().help;
    const bool is_daily = game_.stage().mode == Mode::daily;
    const bool walks = action == Action::auto_walk && !game_.auto_walking() &&
                       game_.advice() != Advice::lost &&
                       (is_daily ? help != Help::auto_walk : !costs_stars(help));
    if (!is_playing() || game_.stage().par < 0 ||
        (!walks && (action != Action::hint || !game_.next_hint_costs_stars())))
        return perform(action);
    steering_.release_all();
    const std::string price =
        !walks ? phrase("With this hint, the game earns no stars.")
        : is_daily
            ? phrase(
                  "Auto-walk solves the puzzle for you. It earns no stars, and no day for your streak.")
            : phrase("Auto-walk solves the level for you, and earns no stars.");
    app_.ask("★★★ → ☆☆☆\n" + price, {{"go-ahead", phrase("Go ahead"),
                                      [this, action] { perform(action); }, action_id(action)}});
    // A child who cannot read taps the button that is lit.
    if (!app_.host().abilities().has_keys) app_.focus("cancel");
}

void Play::perform(Action action) {
    tutor_.dismiss();
    remark_.clear();
    if (action == Action::pause && !is_playing()) return app_.go_to(menu_for_game(app_));
    if (action == Action::lab) return app_.host().abilities().draws ? app_.go_to("lab") : void();
    if (action == Action::restart && !game_.stage().replay.empty()) {
        Stage own = game_.stage();
        own.replay.clear();
        return app_.play(own);
    }
    paused_ = action == Action::pause && !paused_;
    if (paused_) game_.pause();
    if (action == Action::wait) game_.step(Move::wait);
    if (action == Action::undo) game_.undo();
    if (action == Action::redo) game_.redo();
    if (action == Action::rewind) rewind();
    if (action == Action::restart) game_.restart();
    if (action == Action::hint) game_.toggle_hint();
    if (action == Action::auto_walk)
        game_.auto_walking() ? game_.stop_auto_walk() : game_.start_auto_walk();
    if (action == Action::trail) {
        app_.settings().trail = !app_.settings().trail;
        app_.settings_changed();
    }
    changed();
}

/// Brings everything into line with the game.
void Play::changed() {
    const Time now = app_.host().now();
    if (!app_.host().abilities().draws) motion_.skip_to(game_.state());
    last_frame_ =
        motion_.at_rest(game_.attempt()) ? std::nullopt : std::optional(last_frame_.value_or(now));
    next_auto_step_ =
        game_.auto_walking()
            ? std::optional(next_auto_step_.value_or(now + app_.settings().walk_pace()))
            : std::nullopt;
    seek_advice();
    if (const Card due = card_due(); std::exchange(card_, due) != due) {
        steering_.release_all();
        app_.focus(due == Card::none ? "" : "go-on");
        if (hat_to_win_ != nullptr && app_.player().hat == hat_to_win_ && due != Card::result)
            hat_to_win_ = nullptr;
        card_since_ = now;
    }
    if (game_.state().status == Status::won) win_hat();
}

void Play::win_hat() {
    if (hat_to_win_ == nullptr || app_.player().hat == hat_to_win_) return;
    Player player = app_.player();
    player.hat = hat_to_win_;
    app_.change_player(player);
}

double Play::seconds_on_card() const {
    const Abilities can = app_.host().abilities();
    return can.draws && can.animates
               ? std::chrono::duration<double>(app_.host().now() - card_since_).count()
               : celebration_seconds;
}

Play::Card Play::card_due() const {
    if (is_playing()) return paused_ ? Card::paused : Card::none;
    const double shown_for = motion_.caught_up(game_.attempt()) ? motion_.moment().ending : 0;
    if (game_.state().status == Status::caught) return shown_for > 0.25 ? Card::caught : Card::none;
    return shown_for > 1 ? Card::result : Card::none;
}

void Play::seek_advice() {
    if (game_.advice() != Advice::thinking) return advice_.cancel();
    if (advice_.pending() && advised_on_ == game_.state()) return;
    advised_on_ = game_.state();
    advice_.start(
        AdviceTask{game_.stage().level, advised_on_},
        [this](const AdviceTask::Result& best) {
            game_.advise(best);
            changed();
        },
        [this](const std::string& reason) {
            game_.drop_advice();
            app_.tell(reason);
            changed();
        });
}

std::optional<Time> Play::next_tick() const {
    std::optional<Time> due = earlier(steering_.next_repeat(), next_auto_step_);
    if (last_frame_) due = earlier(due, *last_frame_ + frame_time);
    if (card_ == Card::none ? tutor_.moves()
                            : card_ == Card::result && seconds_on_card() < celebration_seconds)
        due = earlier(due, ticked_ + frame_time);
    return game_.clock_runs() ? earlier(due, app_.host().now() + 1s - game_.score().time % 1s)
                              : due;
}

void Play::tick(Time now) {
    ticked_ = now;
    const std::chrono::milliseconds walk_pace =
        game_.is_replaying() && game_.level().is_puzzle() ? 300ms : app_.settings().walk_pace();
    go(steering_.repeat(now, openings()));
    if (next_auto_step_ && now >= *next_auto_step_) {
        game_.auto_step();
        next_auto_step_ = std::max(*next_auto_step_ + walk_pace, now);
    }
    if (last_frame_) {
        using Seconds = std::chrono::duration<double>;
        const Seconds pace = game_.auto_walking() ? walk_pace : Steering::pace;
        const Seconds passed = app_.host().abilities().animates ? now - *last_frame_ : 10s;
        motion_.advance(game_.attempt(), passed.count(), std::min(pace.count(), 0.3),
                        [this](const Moment& moment) {
                            for (const Effect effect : effects_of(game_.level(), moment))
                                app_.host().play(effect);
                        });
        last_frame_ = now;
    }
    changed();
}

void Play::rewind() {
    if (game_.state().status == Status::won) return;
    const std::vector<Move>& moves = game_.attempt().moves();
    rewinding_.start(RewindTask{game_.stage().level, moves},
                     [this, asked = moves](std::size_t kept) {
                         if (game_.attempt().moves() != asked) return;
                         if (kept == asked.size() && game_.stage().par >= 0)
                             app_.tell(phrase("You can still win from here."));
                         game_.rewind(kept);
                         changed();
                     });
}

}  // namespace ratrun
