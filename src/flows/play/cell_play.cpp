#include "flows/play/cell_play.hpp"

#include "draw/tiles.hpp"
#include "flows/links.hpp"
#include "flows/play/captions.hpp"
#include "flows/play/cards.hpp"
#include "flows/play/cell_steering.hpp"
#include "game/stages.hpp"
#include "game/steering.hpp"
#include "maze/geometry.hpp"

namespace ratrun {

using namespace ui;
using namespace std::chrono_literals;

CellPlay::CellPlay(App& app)
    : Flow(app),
      kept_(app.cell_game()),
      game_(*kept_),
      board_(game_.maze(), app.theme()),
      came_from_(game_.hero()),
      shows_result_(game_.is_won()) {}

void CellPlay::describe(Model& model) {
    const Score score = game_.score(now());
    const std::string title = printable(game_.stage().name);
    model.title = "Ratrun – " + title;
    model.keeps_keys = true;
    model.status = game_.is_won() ? "won" : "playing";
    model.spoken = phrase("You are at {}, and the goal is at {}.", game_.hero(), game_.maze().goal);
    Elements actions{gap()};
    for (const Action action : {Action::undo, Action::redo, Action::restart, Action::hint,
                                Action::auto_walk, Action::lab, Action::pause})
        actions.push_back(tool_button(action_id(action), keyed_label(app_, action),
                                      [this, action] { perform(action); }));
    actions.push_back(gap());
    model.body = column(
        {row({label(title, "heading").called("stage").with(Element::yields).grown(),
              label(steps_text(score), "chip").called("steps"),
              label(clock_text(score.time), "chip").called("clock")},
             8)
             .as("header"),
         canvas(
             "board", [this](Canvas& onto, Vec size) { draw(onto, size); },
             [this](const Pointer& pointer) { point(pointer); })
             .named(title),
         paragraph(advice(), "tip").called("guidance").with(Element::centred | Element::yields),
         row(std::move(actions), 8).called("actions")},
        6);
    if (paused_ || shows_result_) model.card = card_due();
}

std::string CellPlay::advice() const {
    if (game_.stage().par < 0) return phrase("The goal cannot be reached");
    if (!app_.host().abilities().has_keys)
        return phrase("Swipe and hold to keep walking. Tap a tile to walk there. Pinch to zoom.");
    if (needs_two_arrows(game_.maze(), game_.hero()))
        return phrase("Press two arrows at once for a way between them.");
    return phrase(
        "Find the {0}. Hold Shift to run to the next fork, or click a tile to walk there.",
        translated_text(app_.theme().goal));
}

Element CellPlay::card_due() {
    const Perform act = [this](Action action) { perform(action); };
    const Act leave = [this] { app_.go_to(Page::title); };
    if (paused_)
        return pause_card(app_, game_.stage(), act,
                          {share_button(app_, ""), button("leave", phrase("Main menu"), leave)});
    const bool has_next = has_stage_after(game_.stage());
    const Act another = [this] {
        app_.files().open(MazeSource::of_code(code_after(game_.stage())));
    };
    const Score score = game_.score(now());
    return result_card(app_, {score, praise_for(score), remarks_on(score, beat_old_best_)},
                       button("go-on", has_next ? phrase("Another maze") : phrase("Done"),
                              has_next ? another : leave, "large"),
                       {action_button("again", app_, Action::restart, act),
                        button("leave", phrase("Main menu"), leave)});
}

Vec CellPlay::hero_shown() const {
    const double progress = app_.host().abilities().animates
                                ? std::min(1.0, (now() - moved_at_) / (1.0 * Steering::pace))
                                : 1;
    const Vec from = centre(game_.maze().grid(), came_from_);
    return from + (centre(game_.maze().grid(), game_.hero()) - from) * progress;
}

void CellPlay::draw(Canvas& canvas, Vec size) {
    constexpr std::size_t most_shown = 600;
    const CellMaze& maze = game_.maze();
    const Theme& theme = app_.theme();
    const CanvasScope scope(canvas, board_.draw(canvas, size, hero_shown()));
    const std::span walked(game_.walked());
    if (app_.settings().trail)
        canvas.stroke(line_along(maze, walked.last(std::min(walked.size(), most_shown))),
                      {theme.wall_side.faded(0.35), 0.12, 0.1, 2});
    draw_cell_hint(canvas, maze, std::span(hint_).first(std::min(hint_.size(), most_shown)), theme);
    if (!game_.is_won())
        draw_cell_figure(canvas, Sprite::goal, centre(maze.grid(), maze.goal), theme);
    draw_cell_figure(canvas, game_.is_won() ? Sprite::hero_cheer : Sprite::hero, hero_shown(),
                     theme, faces_left_);
    if (app_.host().abilities().has_keys && !game_.is_won() && now() - moved_at_ >= Steering::pace)
        draw_arrows(canvas);
}

/// At a fork whose ways slant, each shows the key that takes it.
void CellPlay::draw_arrows(Canvas& canvas) const {
    const CellMaze& maze = game_.maze();
    if (maze.grid().kind == GridKind::weave) return;
    const auto taken = passages_for_arrows(maze, game_.hero());
    std::vector<Point> ways;
    maze.for_each_way(game_.hero(), [&](Point next) { ways.push_back(next); });
    for (const Point next : ways) {
        const auto arrow = std::ranges::find(taken, std::optional(next)) - taken.begin();
        if (ways.size() < 3 || arrow == 4) continue;
        canvas.fill(Path::arrow_head(centre(maze.grid(), next), vec(directions.at(arrow)), 0.24),
                    app_.theme().ink.faded(0.45));
    }
}

bool CellPlay::press(const Key& key) {
    const std::optional<Action> action =
        key.symbol == keys::escape ? Action::pause : app_.settings().action_for(key);
    if (key.control || !action || action == Action::mute) return false;
    if (key.repeats && action != Action::undo && action != Action::redo) return true;
    if (*action > Action::up) {
        perform(*action);
    } else if (!paused_) {
        constexpr auto chord_time = 70ms;
        const int arrow = static_cast<int>(*action);
        planned_.clear();
        if (is_undecided_ && (held_.back() + arrow) % 2 == 1) {
            is_undecided_ = false;
            step(passage_towards(game_.maze(), game_.hero(),
                                 vec(directions.at(held_.back()) + directions.at(arrow))));
            held_.clear();
            return true;
        }
        if (is_undecided_) steer(false);
        std::erase(held_, arrow);
        held_.push_back(arrow);
        next_step_ = now() + chord_time;
        is_undecided_ = needs_two_arrows(game_.maze(), game_.hero());
        const Point before = game_.hero();
        if (!is_undecided_) steer(false);
        if (key.shift && game_.hero() != before) run_on();
    }
    return true;
}

void CellPlay::release(const Key& key) {
    const std::optional<Action> action = app_.settings().action_for(key);
    if (!action || *action > Action::up) return;
    if (is_undecided_) app_.guarded([this] { steer(false); });
    std::erase(held_, static_cast<int>(*action));
}

void CellPlay::steer(bool is_repeat) {
    const CellMaze& maze = game_.maze();
    std::optional<Point> next;
    if (swiped_) {
        next = passage_towards(maze, game_.hero(), *swiped_);
    } else if (!held_.empty()) {
        next = passages_for_arrows(maze, game_.hero()).at(held_.back());
    }
    is_undecided_ = false;
    // A held key would otherwise rock between two cells whose passage is nearly square to it.
    if (!is_repeat || (next && next != came_from_)) step(next);
    next_step_ = now() + (is_repeat ? Steering::pace : 2 * Steering::pace);
}

/// Plans the rest of the corridor.
void CellPlay::run_on() {
    for (Point before = came_from_, at = game_.hero();
         at != game_.maze().goal && planned_.size() < 10'000;) {
        std::vector<Point> onward;
        game_.maze().for_each_way(at, [&](Point next) {
            if (next != before) onward.push_back(next);
        });
        if (onward.size() != 1) break;
        before = std::exchange(at, onward[0]);
        planned_.push_back(at);
    }
    held_.clear();
    next_step_ = now() + Steering::pace;
}

void CellPlay::point(const Pointer& pointer) {
    using Phase = Pointer::Phase;
    if (pointer.phase == Phase::zoom) return board_.zoom(pointer.factor);
    if (paused_) return;
    const bool by_finger = pointer.held == Pointer::Held::finger;
    const bool taps =
        by_finger ? pointer.phase == Phase::release && finger_ && !swiped_
                  : pointer.phase == Phase::press && pointer.held == Pointer::Held::main_button;
    if (taps)
        walk_to(cell_at(game_.maze().grid(), board_.place_at(pointer.at)).value_or(Point{-1, -1}));
    if (by_finger && pointer.phase == Phase::press) finger_ = pointer.at;
    if (finger_ && !taps && pointer.phase != Phase::leave &&
        (pointer.at - *finger_).length() > (swiped_ ? 36 : 18)) {
        const bool begins = !swiped_;
        swiped_ = pointer.at - *std::exchange(finger_, pointer.at);
        planned_.clear();
        if (begins) steer(false);
    }
    if (pointer.phase == Phase::release || pointer.phase == Phase::leave)
        finger_ = swiped_ = std::nullopt;
}

void CellPlay::walk_to(Point cell) {
    const std::vector<Point> way = game_.way_to(cell);
    if (way.empty()) return step(std::nullopt);
    if (game_.new_forks_on(way) > fair_forks) game_.note_help(Help::auto_walk);
    planned_.assign(way.begin() + 1, way.end());
    next_step_ = now();
}

void CellPlay::step(std::optional<Point> next) {
    if (game_.is_won()) return;
    if (!next) return app_.host().play(Effect::bump);
    const Point before = game_.hero();
    game_.step_to(*next, now());
    moved_from(before);
    app_.host().play(game_.is_won() ? Effect::clear : Effect::step);
    if (!game_.is_won()) return app_.keep_cell_game();
    Progress result;
    const std::string key = game_.stage().score_key();
    const auto& best = app_.game().progress().best;
    beat_old_best_ = best.contains(key) && game_.score(now()).beats(best.at(key));
    result.record(key, game_.score(now()));
    app_.game().adopt_results(result);
    app_.keep_cell_game();
}

void CellPlay::moved_from(Point before) {
    const CellGrid& grid = game_.maze().grid();
    came_from_ = before;
    moved_at_ = now();
    if (const double across = centre(grid, game_.hero()).x - centre(grid, before).x;
        std::abs(across) > 0.1)
        faces_left_ = across < 0;
    if (hint_.size() > 1 && hint_[1] == game_.hero()) {
        hint_.erase(hint_.begin());
    } else if (!hint_.empty() && before != game_.hero()) {
        hint_.insert(hint_.begin(), game_.hero());
    }
}

void CellPlay::perform(Action action) {
    if (action == Action::pause && game_.is_won()) return app_.go_to(Page::title);
    if (action == Action::lab) return app_.study(Specimen::of(game_.stage()));
    const bool was_walking = !planned_.empty();
    const Point before = game_.hero();
    planned_.clear();
    release_keys();
    paused_ = action == Action::pause && !paused_;
    if (paused_) game_.pause(now());
    if (action == Action::undo) game_.undo();
    if (action == Action::redo) game_.redo(now());
    if (game_.hero() != before) moved_from(before);
    if (action == Action::restart) {
        game_.restart(now());
        hint_.clear();
        came_from_ = game_.hero();
        shows_result_ = false;
    }
    if (action == Action::hint && !game_.is_won()) {
        hint_ = hint_.empty() ? game_.way_to(game_.maze().goal) : std::vector<Point>{};
        game_.note_help(Help::hint);
    }
    if (action == Action::auto_walk && !was_walking && !game_.is_won()) {
        walk_to(game_.maze().goal);
        game_.note_help(Help::auto_walk);
    }
    if (!game_.is_won()) app_.keep_cell_game();
    if (action == Action::trail) {
        app_.settings().trail = !app_.settings().trail;
        app_.settings_changed();
    }
    if (action == Action::pause || action == Action::restart) app_.focus(paused_ ? "go-on" : "");
}

void CellPlay::suspend() {
    if (!paused_ && !game_.is_won()) perform(Action::pause);
}

std::optional<Time> CellPlay::next_tick() const {
    if (game_.is_won() ? !shows_result_ : now() - moved_at_ < Steering::pace + frame_time)
        return now() + frame_time;
    const bool is_driven = !game_.is_won() && (!planned_.empty() || !held_.empty() || swiped_);
    return earlier(is_driven ? next_step_ : std::nullopt,
                   game_.clock_runs() ? std::optional(now() + 1s - game_.score(now()).time % 1s)
                                      : std::nullopt);
}

void CellPlay::tick(Time time) {
    if (game_.is_won() && time - moved_at_ > 900ms && !std::exchange(shows_result_, true))
        app_.focus("go-on");
    if (!next_step_ || time < *next_step_ || game_.is_won()) return;
    if (planned_.empty()) return steer(!is_undecided_);
    step(planned_.front());
    planned_.pop_front();
    next_step_ = time + std::min(app_.settings().walk_pace(), Steering::pace);
}

std::string CellPlay::text_to_copy() const {
    return code_or_text(game_.stage().name, game_.maze());
}

}  // namespace ratrun
