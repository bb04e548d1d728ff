#pragma once

#include <functional>

#include "game/adviser.hpp"
#include "game/attempt.hpp"
#include "game/progress.hpp"

namespace ratrun {

/// Help comes in steps. A nudge lasts for one move, and costs no stars.
enum class HintStep : std::uint8_t { none, nudge, move, route };

/// A player's game: the stage in hand, its clock and help, and the results so far.
/// Front ends show it and call it, and hold no rules.
class Game {
public:
    /// Gets the game after each change. Once it is won, `progress()` has its result.
    using Keeper = std::function<void(const SavedGame&, bool is_won)>;

    using Clock = std::function<Time()>;

    explicit Game(Progress progress = {}, Keeper keep = {}, Clock now = Time::clock::now);

    void start(Stage stage);
    /// Takes up a game where it was left.
    void begin(const SavedGame& game);
    /// Begins the game that the progress has in hand. Returns false if it has none.
    bool resume();

    // What follows needs a stage to have been started.

    /// Returns false for a bump.
    bool step(Move move);
    bool run(Move move);
    enum class Walked : std::uint8_t { there, blocked, too_far };
    /// While there are stars to win, only as far as the way is plain to see.
    Walked walk_to(Point tile);
    void undo();
    void redo();
    /// Undoes all but so many moves.
    void rewind(std::size_t moves);
    /// Undo brings the game back, until another move is made.
    void restart();

    /// The next step of help, and after the last none. A plain maze has only the route.
    void toggle_hint();
    [[nodiscard]] bool next_hint_costs_stars() const {
        return !costs_stars(help_) && advice() != Advice::lost &&
               hint_step_ == (level().is_puzzle() ? HintStep::nudge : HintStep::none);
    }
    /// Auto-walks the moves that came with the stage.
    void start_replay();
    void start_auto_walk();
    void stop_auto_walk();
    /// Makes the auto-walk's next move, if it has one yet.
    void auto_step();
    /// While `advice()` is thinking, it waits for `best_moves` from the present state.
    void advise(const std::optional<std::vector<Move>>& best);
    void drop_advice();
    /// Takes over those of its results that are better.
    void adopt_results(const Progress& other) { progress_.adopt_results(other); }

    /// Stops the clock until the next move.
    void pause();

    [[nodiscard]] bool has_stage() const { return attempt_.has_value(); }
    [[nodiscard]] const Stage& stage() const { return stage_; }
    [[nodiscard]] const Level& level() const { return *stage_.level; }
    [[nodiscard]] const Attempt& attempt() const { return *attempt_; }
    [[nodiscard]] const State& state() const { return attempt_->state(); }
    [[nodiscard]] bool is_open(Move move) const;
    [[nodiscard]] Score score() const;
    [[nodiscard]] bool beat_old_best() const { return beat_old_best_; }
    /// Whether this win left no level of the campaign uncleared, or ended one that is.
    [[nodiscard]] bool completed_campaign() const { return completed_campaign_; }
    [[nodiscard]] bool clock_runs() const { return running_since_.has_value(); }
    [[nodiscard]] bool auto_walking() const { return auto_walking_; }
    [[nodiscard]] HintStep hint_step() const { return hint_step_; }
    [[nodiscard]] bool is_replaying() const { return auto_walking_ && replaying_; }
    /// Whether each move so far is the replay's.
    [[nodiscard]] bool follows_replay() const {
        return ratrun::follows_replay(stage_, attempt_->moves());
    }
    [[nodiscard]] bool has_replayed() const {
        return !stage_.replay.empty() && attempt_->moves() == stage_.replay && help_ != Help::none;
    }
    /// For a nudge: where the best way first stops to turn back or to wait.
    [[nodiscard]] std::optional<Point> landmark() const;
    [[nodiscard]] Advice advice() const { return adviser_.advice(); }
    [[nodiscard]] const std::deque<Move>& plan() const { return adviser_.plan(); }
    /// The tiles of as much of the plan as is worth showing, from where the hero stands.
    [[nodiscard]] Route hint() const;
    [[nodiscard]] const Progress& progress() const { return progress_; }

private:
    bool make(const std::vector<Move>& moves);
    [[nodiscard]] bool would_solve(const std::vector<Move>& moves) const;
    void note_help();
    void stop_clock();
    void keep();

    Progress progress_;
    Keeper keep_;
    Clock now_;
    Stage stage_;
    std::optional<Attempt> attempt_;
    Adviser adviser_;
    std::chrono::milliseconds time_{};
    std::optional<Time> running_since_;
    Help help_ = Help::none;
    std::optional<SavedGame> before_restart_;
    HintStep hint_step_ = HintStep::none;
    bool replaying_ = false;
    bool auto_walking_ = false;
    bool beat_old_best_ = false;
    bool completed_campaign_ = false;
};

}  // namespace ratrun
