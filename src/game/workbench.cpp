#include "game/workbench.hpp"

#include <algorithm>
#include <utility>

#include "maze/geometry.hpp"
#include "maze/limits.hpp"
#include "maze/say.hpp"

namespace ratrun {
namespace {

Level blank_level(Point size) {
    return {.maze = {Grid(size.x, size.y), {0, size.y - 1}, {{size.x - 1, 0}}}, .gather_all = true};
}

LevelFile first_draft(const std::string& code) {
    try {
        return unpack_level(code);
    } catch (const Error&) {
        return {blank_level({6, 6})};
    }
}

}  // namespace

Workbench::Workbench(const std::string& code) : history_{first_draft(code)} {}

bool Workbench::is_blank() const {
    const Level& level = draft().level;
    return level == blank_level({level.maze.grid.width(), level.maze.grid.height()});
}

void Workbench::keep(LevelFile file) {
    if (file.level == draft().level && file.title == draft().title && file.tip == draft().tip)
        return;
    if (file.level.maze.goals.empty()) fail("a level needs a goal; put another down first");
    check_level(file.level);
    if (!std::exchange(in_stroke_, true)) ++now_;
    history_.resize(now_);
    history_.push_back(std::move(file));
}

std::vector<Point> Workbench::path_with(Point tile, Level& level) const {
    const bool goes_on = !path_.empty() && !level.patrols.empty() &&
                         level.patrols.back() == to_and_fro(path_) &&
                         manhattan(path_.back(), tile) <= 1;
    std::vector<Point> path = goes_on ? path_ : std::vector<Point>();
    if (goes_on) level.patrols.pop_back();
    if (path.empty() || path.back() != tile) path.push_back(tile);
    const bool is_loop = path.size() > 4 && path.front() == tile;
    level.patrols.push_back(is_loop ? Beat(path.begin(), path.end() - 1) : to_and_fro(path));
    return path;
}

void Workbench::paint(Point tile, char symbol) {
    LevelFile file = draft();
    Level& level = file.level;
    if (!level.maze.grid.contains(tile)) return;
    std::vector<Point> path;
    if (symbol == patrol) {
        path = path_with(tile, level);
    } else if (symbol == '.' && level.symbol_at(tile) == '.') {
        std::erase_if(level.patrols, [&](const Beat& beat) { return is_among(beat, tile); });
    } else {
        level.put(tile, symbol);
    }
    keep(std::move(file));
    path_ = std::move(path);
}

void Workbench::resize(Point size) {
    const Level& old = draft().level;
    Level level{
        .maze = {Grid(size.x, size.y),
                 {std::min(old.maze.start.x, size.x - 1), std::min(old.maze.start.y, size.y - 1)}},
        .gather_all = true};
    const Grid& grid = level.maze.grid;
    for (int y = 0; y < std::min(size.y, old.maze.grid.height()); ++y) {
        for (int x = 0; x < std::min(size.x, old.maze.grid.width()); ++x)
            level.put({x, y}, old.symbol_at({x, y}));
    }
    level.patrols = old.patrols;
    std::erase_if(level.patrols, [&](const Beat& beat) {
        return std::ranges::any_of(beat, [&](Point tile) { return !grid.contains(tile); });
    });
    for (const Point corner : {Point{size.x - 1, 0}, {0, 0}, {0, size.y - 1}}) {
        if (level.maze.goals.empty()) level.put(corner, 'G');
    }
    begin_stroke();
    keep({level, draft().title, draft().tip});
}

void Workbench::describe(std::string title, std::string tip) {
    if (now_ > 0 && history_[now_ - 1].level != draft().level) begin_stroke();
    keep({draft().level, std::move(title), std::move(tip)});
}

void Workbench::replace(LevelFile file) {
    Maze& maze = file.level.maze;
    if (std::max(maze.grid.width(), maze.grid.height()) > limits::editor_side)
        fail("the editor takes up to {0}x{0} tiles", limits::editor_side);
    maze.unit = Unit::tile;
    file.level.gather_all = true;
    begin_stroke();
    keep({file.level, file.title, file.tip});
    begin_stroke();
}

void Workbench::clear() {
    replace({blank_level({draft().level.maze.grid.width(), draft().level.maze.grid.height()})});
}

void Workbench::travel(int steps) {
    now_ = std::clamp<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(now_) + steps, 0,
                                      std::ssize(history_) - 1);
    begin_stroke();
}

}  // namespace ratrun
