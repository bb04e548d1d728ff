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

bool lies_within(const Beat& beat, const Grid& grid) {
    return std::ranges::all_of(beat, [&](Point tile) { return grid.contains(tile); });
}

/// The top left part, on a board of another size.
Level resized(const Level& old, Point size) {
    Level level{
        .maze = {Grid(size.x, size.y),
                 {std::min(old.maze.start.x, size.x - 1), std::min(old.maze.start.y, size.y - 1)}},
        .gather_all = true};
    for (int y = 0; y < std::min(size.y, old.maze.grid.height()); ++y) {
        for (int x = 0; x < std::min(size.x, old.maze.grid.width()); ++x)
            level.put({x, y}, old.symbol_at({x, y}));
    }
    for (const Beat& beat : old.patrols) {
        if (lies_within(beat, level.maze.grid)) level.patrols.push_back(beat);
    }
    for (const Point corner : {Point{size.x - 1, 0}, {0, 0}, {0, size.y - 1}}) {
        if (level.maze.goals.empty()) level.put(corner, 'G');
    }
    return level;
}

/// `part` with all of `uncut` that lay outside it, and can still be played.
Level rejoined(const Level& part, const Level& uncut) {
    if (resized(uncut, part.maze.size()) == part) return uncut;
    Level level = resized(part, {std::max(part.maze.size().x, uncut.maze.size().x),
                                 std::max(part.maze.size().y, uncut.maze.size().y)});
    const auto try_to = [&](const auto& change) {
        const Level before = level;
        try {
            change();
            check_level(level);
        } catch (const Error&) {
            level = before;
        }
    };
    for (int y = 0; y < uncut.maze.size().y; ++y) {
        for (int x = 0; x < uncut.maze.size().x; ++x) {
            const char symbol = uncut.symbol_at({x, y});
            if (!part.maze.grid.contains({x, y}) && symbol != 'S')
                try_to([&] { level.put({x, y}, symbol); });
        }
    }
    for (const Beat& beat : uncut.patrols) {
        if (!lies_within(beat, part.maze.grid)) try_to([&] { level.patrols.push_back(beat); });
    }
    return level;
}

}  // namespace

Workbench::Workbench() : history_{{{blank_level({6, 6})}}} {}

bool Workbench::is_blank() const {
    return draft().level == blank_level(draft().level.maze.size());
}

void Workbench::add(Version version) {
    const LevelFile& file = version.file;
    if (file.level == draft().level && file.title == draft().title && file.tip == draft().tip &&
        version.sheet == sheet())
        return;
    if (file.level.maze.goals.empty()) fail("a level needs a goal; put another down first");
    check_level(file.level);
    if (!std::exchange(in_stroke_, true)) ++now_;
    history_.resize(now_);
    history_.push_back(std::move(version));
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
        std::erase_if(level.patrols, passing(tile));
    } else {
        level.put(tile, symbol);
    }
    keep(std::move(file));
    path_ = std::move(path);
}

void Workbench::resize(Point size) {
    const Level whole = uncut() ? rejoined(draft().level, *uncut()) : draft().level;
    const bool cuts = size.x < whole.maze.size().x || size.y < whole.maze.size().y;
    begin_stroke();
    add({{resized(whole, size), draft().title, draft().tip},
         cuts ? std::optional(whole) : std::nullopt,
         sheet()});
}

void Workbench::describe(std::string title, std::string tip) {
    if (now_ > 0 && history_[now_ - 1].file.level != draft().level) begin_stroke();
    keep({draft().level, std::move(title), std::move(tip)});
}

void Workbench::replace(LevelFile file, std::optional<Level> uncut) {
    Maze& maze = file.level.maze;
    if (std::max(maze.grid.width(), maze.grid.height()) > limits::editor_side)
        fail("the editor takes up to {0}x{0} tiles", limits::editor_side);
    maze.unit = Unit::tile;
    file.level.gather_all = true;
    begin_stroke();
    add({{file.level, file.title, file.tip}, std::move(uncut), ++sheets_});
    // Nobody made the first blank board, so Undo must not lead back to it.
    if (sheets_ == 1 && now_ == 1) {
        history_.erase(history_.begin());
        now_ = 0;
    }
    begin_stroke();
}

void Workbench::clear() {
    replace({blank_level(draft().level.maze.size())});
}

void Workbench::travel(int steps) {
    now_ = std::clamp<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(now_) + steps, 0,
                                      std::ssize(history_) - 1);
    begin_stroke();
}

}  // namespace ratrun
