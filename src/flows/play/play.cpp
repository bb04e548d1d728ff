#include "flows/play/play.hpp"

#include "flows/play/captions.hpp"
#include "flows/play/cards.hpp"
#include "flows/play/launch.hpp"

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
      advice_(app),
      rewinding_(app) {
    if (game_.stage().number != app.host().today()) date_ = game_.stage().name;
    game_.start_replay();
    changed();
}

void Play::describe(Model& model) {
    const Level& level = game_.level();
    const auto draw = [this](Canvas& onto, Vec size) {
        board_.draw(onto, size, motion_.moment(),
                    {app_.settings().trail, app_.host().abilities().has_keys});
    };
    model.title = "Ratrun – " + printable(game_.stage().name);
    model.keeps_keys = true;
    model.status =
        std::array{"playing", "caught", "won"}.at(static_cast<int>(game_.state().status));
    const std::string goal = translated_text(app_.theme().goal);
    const std::string advice = guidance(game_, app_.settings(), goal, app_.host().abilities());
    model.spoken =
        spoken_position(game_, goal) + (game_.advice() != Advice::off ? ". " + advice : "");
    const std::string title = stage_title(game_.stage());
    const bool gathers = level.gather_all && level.maze.goals.size() > 1;
    Elements figures{label(title, "heading").called("stage").with(Element::yields).grown(),
                     label(goals_text(game_), "chip").called("goals").shown_if(gathers),
                     label(steps_text(game_.score()), "chip").called("steps"),
                     label(clock_text(game_.score().time), "chip").called("clock")};
    model.body = column(
        {row(std::move(figures), 8).as("header"),
         canvas("board", draw, [this](const Pointer& pointer) { point(pointer); }).named(title),
         tip_line("guidance", advice), buttons()},
        6);
    if (card_ == Card::none) return;
    const Perform act = [this](Action action) { perform(action); };
    model.card = card_ == Card::paused   ? pause_card(app_, act)
                 : card_ == Card::caught ? caught_card(app_, act)
                                         : result_card(app_, act);
    // A player who was caught needs to see how.
    if (card_ == Card::caught)
        model.card_place = board_.position_of(motion_.moment().hero(level)).y > board_.size().y / 2
                               ? Model::Place::top
                               : Model::Place::bottom;
}

Element Play::buttons() {
    const Abilities can = app_.host().abilities();
    Elements parts{gap()};
    for (const Action action :
         {Action::wait, Action::undo, Action::redo, Action::rewind, Action::restart, Action::hint,
          Action::auto_walk, Action::lab, Action::pause}) {
        const bool is_lost = game_.advice() == Advice::lost && game_.stage().par >= 0;
        const bool applies = action == Action::wait ? game_.level().has_moving_cats()
                             : action == Action::lab
                                 ? can.draws && (can.has_keys || !game_.level().has_moving_parts())
                             : action == Action::rewind ? is_lost
                                                        : action != Action::redo || !is_lost;
        parts.push_back(tool_button(action_id(action), keyed_label(app_, action), [this, action] {
                            perform_by_button(action);
                        }).shown_if(applies));
    }
    parts.push_back(gap());
    return row(std::move(parts), 8).called("actions");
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

std::optional<Move> Play::move_towards(Point heading) const {
    const AnyMaze& maze = game_.level().maze;
    const std::optional<Point> next = place_towards(maze, game_.state().hero, heading);
    return next ? std::optional(move_between(maze, game_.state().hero, *next)) : std::nullopt;
}

Steering::IsOpen Play::openings() const {
    return [this](Point heading) {
        const AnyMaze& maze = game_.level().maze;
        const std::vector<State>& states = game_.attempt().states();
        // A held key would otherwise rock between two cells whose passage is nearly square to it.
        if (has_slanted_ways(maze) && states.size() > 1 &&
            place_towards(maze, states.back().hero, heading) == states[states.size() - 2].hero)
            return false;
        const std::optional<Move> move = move_towards(heading);
        return move && game_.is_open(*move);
    };
}

// Space also presses a button, so a player tapping it to wait would undo the catch unseen.
bool Play::takes_first(const Key& key) const {
    return card_ == Card::caught && key.symbol == ' ' &&
           app_.settings().action_for(key) == Action::wait;
}

bool Play::press(const Key& key) {
    const std::optional<Action> action =
        key.symbol == keys::escape ? Action::pause : app_.settings().action_for(key);
    if (key.control) return false;
    if (key.repeats && action != Action::undo && action != Action::redo) return action.has_value();
    if (!action && (key.symbol == '+' || key.symbol == '=' || key.symbol == '-')) {
        app_.settings().change_walk_speed(key.symbol != '-');
        app_.settings_changed();
        next_auto_step_.reset();
    } else if (game_.auto_walking() && action != Action::pause) {
        game_.stop_auto_walk();
    } else if (action && *action <= Action::up) {
        const Point heading = directions.at(static_cast<int>(*action));
        key.shift ? go(heading, true) : steer(heading);
    } else if (action && action != Action::mute) {
        perform(*action);
        return true;
    } else if (key.symbol == keys::enter && game_.state().status == Status::won) {
        move_on(app_);
        return true;
    } else {
        return false;
    }
    changed();
    return true;
}

void Play::release(const Key& key) {
    const std::optional<Action> action = app_.settings().action_for(key);
    if (!action || *action > Action::up) return;
    if (const auto heading = steering_.release(directions.at(static_cast<int>(*action))))
        app_.guarded([&] {
            go(heading);
            changed();
        });
}

void Play::suspend() {
    if (!paused_ && is_playing()) perform(Action::pause);
}

void Play::point(const Pointer& pointer) {
    using Phase = Pointer::Phase;
    if (pointer.phase == Phase::zoom) return board_.zoom(pointer.factor);
    if (card_ != Card::none) return;
    const bool by_finger = pointer.held == Pointer::Held::finger;
    if (pointer.phase == Phase::press && pointer.held == Pointer::Held::main_button)
        walk_to(pointer.at);
    if (by_finger && pointer.phase == Phase::press) swipe_.begin(pointer.at);
    const bool may_slant = has_slanted_ways(game_.level().maze);
    if (const std::optional<Point> heading = by_finger && pointer.phase != Phase::leave
                                                 ? swipe_.drag(pointer.at, may_slant)
                                                 : std::nullopt) {
        steering_.release_all();
        steer(*heading, 260ms);
        // A finger has no second arrow to wait for.
        if (const std::optional<Time> due = steering_.next_repeat(); due && may_slant)
            go(steering_.repeat(*due, openings()));
    }
    if (by_finger && (pointer.phase == Phase::release || pointer.phase == Phase::leave)) {
        if (pointer.phase == Phase::release && swipe_.is_tap()) walk_to(pointer.at);
        swipe_.end();
        steering_.release_all();
    }
    changed();
}

void Play::walk_to(Vec place) {
    const Point tile = board_.place_at(place);
    if (game_.auto_walking()) return game_.stop_auto_walk();
    if (tile == game_.state().hero ? game_.step(Move::wait) : game_.walk_to(tile)) return;
    app_.host().play(Effect::bump);
    if (game_.level().has_moving_parts() && game_.level().maze.grid.is_floor(tile))
        app_.tell(phrase("The direct way is blocked or not safe. Go a step at a time."));
}

void Play::steer(Point heading, std::chrono::milliseconds delay) {
    if (!paused_ && is_playing())
        go(steering_.press(heading, app_.host().now() + delay, openings()));
}

void Play::go(std::optional<Point> heading, bool to_the_fork) {
    if (!heading || paused_ || !is_playing()) return;
    const std::optional<Move> move = move_towards(*heading);
    if (!move || !(to_the_fork ? game_.run(*move) : game_.step(*move)))
        app_.host().play(Effect::bump);
}

/// A button is easily hit by mistake, and a puzzle is spoilt once it has been seen solved.
void Play::perform_by_button(Action action) {
    if (action != Action::auto_walk || !game_.level().is_puzzle() ||
        costs_stars(game_.score().help) || game_.auto_walking())
        return perform(action);
    app_.ask(phrase("Auto-walk solves the level for you, and earns no stars."),
             {{"walk", phrase("Go ahead"), [this, action] { perform(action); }}});
}

void Play::perform(Action action) {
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
    }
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
    return game_.clock_runs() ? earlier(due, app_.host().now() + 1s - game_.score().time % 1s)
                              : due;
}

void Play::tick(Time now) {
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
