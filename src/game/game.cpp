#include "game/game.hpp"

#include <utility>

#include "game/dashes.hpp"
#include "game/prover.hpp"
#include "game/stages.hpp"
#include "game/walk.hpp"
#include "maze/geometry.hpp"

namespace ratrun {

Game::Game(Progress progress, Keeper keep, Clock now)
    : progress_(std::move(progress)), keep_(std::move(keep)), now_(std::move(now)) {}

void Game::begin(const SavedGame& game) {
    adviser_.dismiss();
    stage_ = game.stage;
    attempt_.emplace(*stage_.level);
    for (const Move move : game.moves) attempt_->make(move);
    time_ = game.time;
    help_ = game.help;
    running_since_.reset();
    before_restart_.reset();
    hint_step_ = HintStep::none;
    replaying_ = auto_walking_ = beat_old_best_ = completed_campaign_ = false;
}

void Game::start(Stage stage) {
    begin({std::move(stage)});
    keep();
}

bool Game::resume() {
    if (!progress_.in_hand) return false;
    begin(*progress_.in_hand);
    return true;
}

bool Game::is_open(Move move) const {
    return next_state(level(), state(), move).has_value();
}

bool Game::make(const std::vector<Move>& moves) {
    const std::size_t before = attempt_->moves().size();
    for (const Move move : moves) attempt_->make(move);
    if (attempt_->moves().size() == before) return false;
    before_restart_.reset();
    if (!running_since_) running_since_ = now_();
    if (state().status != Status::playing) {
        stop_clock();
        auto_walking_ = false;
        adviser_.dismiss();
    } else if (hint_step_ == HintStep::nudge) {
        drop_advice();
    } else if (moves.size() == 1) {
        adviser_.follow(moves[0]);
    } else if (advice() != Advice::off) {
        adviser_.consider();
    }
    keep();
    return true;
}

bool Game::step(Move move) {
    stop_auto_walk();
    // With no cat to wait for, a wait would only spoil the score.
    if (move == Move::wait && !level().has_moving_cats()) return true;
    return make({move});
}

bool Game::run(Move move) {
    stop_auto_walk();
    return make(run_to_fork(level(), state(), move));
}

bool Game::would_solve(const std::vector<Move>& moves) const {
    int forks = 0;
    int bends = 0;
    Point at = state().hero;
    for (std::size_t i = 0; i + 1 < moves.size(); ++i) {
        at = destination(level().maze, at, moves[i]);
        if (attempt_->first_visit(at)) continue;
        forks += level().maze.exits(at) > 2 ? 1 : 0;
        bends += moves[i + 1] != moves[i] ? 1 : 0;
    }
    const bool wins =
        !moves.empty() && is_among(level().maze.goals, destination(level().maze, at, moves.back()));
    return !costs_stars(help_) && bends > 1 && forks > (wins ? 0 : 2);
}

Game::Walked Game::walk_to(Point tile) {
    stop_auto_walk();
    const std::vector<Move> moves = walk_to_tile(level(), state(), tile);
    if (would_solve(moves) && tile != landmark()) return Walked::too_far;
    return make(moves) ? Walked::there : Walked::blocked;
}

void Game::undo() {
    stop_auto_walk();
    if (std::optional<SavedGame> restarted = std::exchange(before_restart_, std::nullopt)) {
        restarted->help = help_;
        begin(*restarted);
        return keep();
    }
    if (state().status == Status::won || !attempt_->undo()) return;
    hint_step_ != HintStep::none ? adviser_.consider() : adviser_.dismiss();
    keep();
}

void Game::redo() {
    if (const std::optional<Move> move = attempt_->move_to_redo()) step(*move);
}

void Game::rewind(std::size_t moves) {
    while (state().status != Status::won && attempt_->moves().size() > moves + 1) attempt_->undo();
    if (attempt_->moves().size() > moves) undo();
}

void Game::restart() {
    const bool was_won = state().status == Status::won;
    std::optional<SavedGame> restarted = std::move(before_restart_);
    if (!was_won && state().turn > 0) restarted = {stage_, attempt_->moves(), score().time};
    // What a hint showed is still known after starting again. A win wipes the slate, so that stars
    // can be earned after all, but not on the daily puzzle, whose results people compare.
    begin({.stage = stage_, .help = was_won && stage_.mode != Mode::daily ? Help::none : help_});
    before_restart_ = std::move(restarted);
    keep();
}

void Game::toggle_hint() {
    if (state().status != Status::playing || advice() == Advice::lost) return;
    stop_auto_walk();
    const HintStep first = level().is_puzzle() ? HintStep::nudge : HintStep::route;
    hint_step_ = hint_step_ == HintStep::none
                     ? first
                     : static_cast<HintStep>((static_cast<int>(hint_step_) + 1) % 4);
    if (hint_step_ == HintStep::none) return adviser_.dismiss();
    advice() == Advice::ready ? note_help() : adviser_.consider();
}

void Game::note_help() {
    const Help given = hint_step_ == HintStep::nudge && !auto_walking_ ? Help::nudge : Help::hint;
    if (help_ >= given || advice() != Advice::ready) return;
    help_ = given;
    keep();
}

std::optional<Point> Game::landmark() const {
    if (hint_step_ != HintStep::nudge || plan().empty()) return std::nullopt;
    const Walk walk(level());
    // A ring is a place to walk straight to, so it is only put where doing that follows the plan.
    Point ring = state().hero;
    std::vector<Move> so_far;
    State at = state();
    bool is_detouring = false;
    for (const Move move : plan()) {
        const State next = next_state(level(), at, move).value();
        const bool leads_away = walk(next) > walk(at);
        if (move == Move::wait || (so_far.size() > 1 && is_detouring && !leads_away)) break;
        is_detouring = leads_away;
        so_far.push_back(move);
        if (so_far.size() == 1 || walk_to_tile(level(), state(), next.hero) == so_far)
            ring = next.hero;
        if (std::exchange(at, next).eaten != next.eaten) break;
    }
    return ring;
}

void Game::start_replay() {
    if (stage_.replay.empty() || state().turn > 0) return;
    adviser_.learn(stage_.replay);
    replaying_ = auto_walking_ = true;
    help_ = Help::auto_walk;
}

void Game::start_auto_walk() {
    if (state().status != Status::playing || advice() == Advice::lost) return;
    auto_walking_ = true;
    if (hint_step_ == HintStep::nudge) hint_step_ = HintStep::none;
    if (advice() == Advice::off) adviser_.consider();
}

void Game::stop_auto_walk() {
    if (auto_walking_ && hint_step_ == HintStep::none) adviser_.dismiss();
    replaying_ = auto_walking_ = false;
}

void Game::auto_step() {
    if (!auto_walking_ || plan().empty()) return;
    help_ = Help::auto_walk;
    make({plan().front()});
    if (replaying_ && plan().empty()) stop_auto_walk();
}

void Game::advise(const std::optional<std::vector<Move>>& best) {
    if (advice() != Advice::thinking) return;
    adviser_.learn(best);
    if (advice() == Advice::lost) auto_walking_ = false;
    note_help();
}

void Game::drop_advice() {
    hint_step_ = HintStep::none;
    auto_walking_ = false;
    adviser_.dismiss();
}

Route Game::hint() const {
    // Among cats a plan crosses itself, and only its beginning can be read.
    const std::ptrdiff_t most = replaying_ || hint_step_ == HintStep::nudge ? 0
                                : hint_step_ == HintStep::move              ? 1
                                : level().is_puzzle()                       ? 12
                                                                            : 2000;
    const auto count = std::min(std::ssize(plan()), most);
    return route_of(level().maze, state().hero, {plan().begin(), plan().begin() + count});
}

void Game::pause() {
    stop_auto_walk();
    if (!clock_runs()) return;
    stop_clock();
    keep();
}

void Game::stop_clock() {
    time_ = score().time;
    running_since_.reset();
}

Score Game::score() const {
    const auto running = running_since_ ? now_() - *running_since_ : Time::duration{};
    return {static_cast<int>(attempt_->moves().size()), stage_.par,
            time_ + std::chrono::duration_cast<std::chrono::milliseconds>(running), help_};
}

void Game::keep() {
    const bool won = state().status == Status::won;
    if (won && stage_.replay.empty()) {
        const std::string key = stage_.score_key();
        // Each maze of Classic is new, so its steps cannot be compared with the last one's.
        const bool had_best = stage_.mode != Mode::classic && progress_.best.contains(key);
        beat_old_best_ = progress_.record(key, score()) && had_best;
        completed_campaign_ = stage_.mode == Mode::campaign && progress_.has_cleared_campaign() &&
                              (!had_best || !has_stage_after(stage_));
    }
    if (keep_) keep_({stage_, attempt_->moves(), score().time, help_}, won);
}

}  // namespace ratrun
