#include "game/cell_game.hpp"

#include "maze/cell_bits.hpp"

namespace ratrun {

CellGame::CellGame(SavedGame game)
    : stage_(std::move(game.stage)),
      walked_(std::move(game.walked)),
      help_(game.help),
      time_(game.time) {
    if (walked_.empty()) walked_.push_back(maze().start);
}

Score CellGame::score(Time now) const {
    const auto running =
        std::chrono::duration_cast<std::chrono::milliseconds>(now - running_since_.value_or(now));
    return {static_cast<int>(walked_.size()) - 1, stage_.par, time_ + running, help_};
}

std::vector<Point> CellGame::way_to(Point cell) const {
    if (!maze().has(cell)) return {};
    CellMaze asked = maze();
    asked.start = hero();
    asked.goal = cell;
    return solve_cells(asked).value_or(Route{}).points;
}

int CellGame::new_forks_on(const std::vector<Point>& way) const {
    std::vector<bool> is_known(maze().grid().count());
    for (const Point cell : walked_) is_known[maze().grid().number(cell)] = true;
    return static_cast<int>(std::ranges::count_if(way, [&](Point cell) {
        return CellBits::exits(maze(), cell) > 2 && !is_known[maze().grid().number(cell)];
    }));
}

void CellGame::step_to(Point next, Time now) {
    if (is_won()) return;
    undone_.clear();
    before_restart_.reset();
    walked_.push_back(next);
    running_since_ = running_since_.value_or(now);
    if (is_won()) pause(now);
}

void CellGame::restart(Time now) {
    std::optional<SavedGame> restarted =
        is_won() || walked_.size() == 1 ? before_restart_ : saved(now);
    // What a hint showed is still known after starting again.
    *this = CellGame({.stage = stage_, .help = is_won() ? Help::none : help_});
    before_restart_ = std::move(restarted);
}

void CellGame::undo() {
    if (before_restart_) {
        before_restart_->help = help_;
        *this = CellGame(*before_restart_);
        return;
    }
    if (walked_.size() == 1 || is_won()) return;
    undone_.push_back(hero());
    walked_.pop_back();
}

void CellGame::redo(Time now) {
    if (undone_.empty()) return;
    std::vector<Point> rest = undone_;
    step_to(rest.back(), now);
    rest.pop_back();
    undone_ = std::move(rest);
}

void CellGame::pause(Time now) {
    time_ = score(now).time;
    running_since_.reset();
}

}  // namespace ratrun
