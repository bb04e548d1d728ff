// From keys, taps and swipes to moves.

#include "flows/play/captions.hpp"
#include "flows/play/launch.hpp"
#include "flows/play/play.hpp"
#include "maze/geometry.hpp"

namespace ratrun {

using namespace ui;
using namespace std::chrono_literals;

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
    if ((key.symbol == keys::escape || key.symbol == keys::enter) &&
        app_.find("got-it") != nullptr) {
        app_.act("got-it");
        return true;
    }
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
        ask_for(*action);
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
    const Piece* piece = tile == game_.state().hero ? nullptr : piece_on(game_, tile);
    if (tutor_.dismiss() && piece == nullptr) return;
    if (tile == game_.state().hero) return perform(Action::wait);
    const bool is_cat = piece != nullptr && std::string_view(piece->sprite).starts_with("cat");
    const Game::Walked walked = is_cat || (piece != nullptr && piece->places == &Level::boxes &&
                                           manhattan(tile, game_.state().hero) > 1)
                                    ? Game::Walked::blocked
                                    : game_.walk_to(tile);
    remark_ = piece != nullptr ? rule_of(*piece) : "";
    if (walked == Game::Walked::there) return;
    if (piece != nullptr) return tutor_.explain(*piece);
    app_.host().play(Effect::bump);
    if (walked == Game::Walked::too_far) {
        remark_ = phrase("That way is yours to find. Go a little at a time.");
    } else if (game_.level().has_moving_parts() && game_.level().maze.grid.is_floor(tile)) {
        remark_ = phrase("The direct way is blocked or not safe. Go a step at a time.");
    }
}

void Play::steer(Point heading, std::chrono::milliseconds delay) {
    if (!paused_ && is_playing())
        go(steering_.press(heading, app_.host().now() + delay, openings()));
}

void Play::go(std::optional<Point> heading, bool to_the_fork) {
    if (!heading || paused_ || !is_playing()) return;
    tutor_.dismiss();
    remark_.clear();
    const std::optional<Move> move = move_towards(*heading);
    if (!move || !(to_the_fork ? game_.run(*move) : game_.step(*move)))
        app_.host().play(Effect::bump);
}

}  // namespace ratrun
