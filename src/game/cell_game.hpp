#pragma once

#include "game/progress.hpp"
#include "ratrun/cells.hpp"

namespace ratrun {

/// A game on a grid other than squares, where there are no cats: the way walked, the clock and the
/// help.
class CellGame {
public:
    /// Its stage has cells.
    explicit CellGame(SavedGame game);

    [[nodiscard]] SavedGame saved(Time now) const {
        return {stage_, {}, score(now).time, help_, walked_};
    }
    [[nodiscard]] const Stage& stage() const { return stage_; }
    [[nodiscard]] const CellMaze& maze() const { return *stage_.cells; }
    [[nodiscard]] Point hero() const { return walked_.back(); }
    [[nodiscard]] bool is_won() const { return hero() == maze().goal; }
    [[nodiscard]] const std::vector<Point>& walked() const { return walked_; }
    [[nodiscard]] Score score(Time now) const;
    [[nodiscard]] bool clock_runs() const { return running_since_.has_value(); }

    /// The cells of a shortest way there, the hero's first; none if there is no way.
    [[nodiscard]] std::vector<Point> way_to(Point cell) const;

    [[nodiscard]] int new_forks_on(const std::vector<Point>& way) const;

    /// `next` is at the other end of a passage.
    void step_to(Point next, Time now);
    void undo();
    void redo(Time now);
    /// Undo brings the game back, until another step is made.
    void restart(Time now);
    void note_help(Help help) { help_ = std::max(help_, help); }
    void pause(Time now);

private:
    Stage stage_;
    std::vector<Point> walked_;
    std::vector<Point> undone_;
    std::optional<SavedGame> before_restart_;
    Help help_ = Help::none;
    std::chrono::milliseconds time_{};
    std::optional<Time> running_since_;
};

}  // namespace ratrun
