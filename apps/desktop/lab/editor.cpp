#include "desktop/lab/editor.hpp"

#include <QtWidgets>
#include <algorithm>
#include <array>

#include "maze/geometry.hpp"
#include "maze/limits.hpp"

namespace ratrun::desktop {

Editor::Editor(Sketch& sketch, Act changed) : sketch_(sketch), changed_(std::move(changed)) {
    const Act resize_maze = [this] {
        sketch_.resize(width_->value(), height_->value());
        changed_();
    };
    width_ = number_box(1, limits::lab_side, 1, resize_maze);
    height_ = number_box(1, limits::lab_side, 1, resize_maze);
    const auto command = [this](const QString& text, auto edit) {
        return button(
            text,
            [this, edit] {
                (sketch_.*edit)();
                changed_();
            },
            "compact");
    };
    setLayout(
        column({form({{phrase("Size"), row({{width_, 1}, label("×"), {height_, 1}}, 4)}}),
                row({command(phrase("Undo"), &Sketch::undo), command(phrase("Redo"), &Sketch::redo),
                     command(phrase("Blank grid"), &Sketch::clear)},
                    4)},
               6));
    refresh();
}

void Editor::refresh() {
    const QSignalBlocker quiet_width(width_);
    const QSignalBlocker quiet_height(height_);
    const Grid& grid = sketch_.maze().grid;
    width_->setValue(grid.width());
    height_->setValue(grid.height());
    if (cursor_ && !grid.contains(*cursor_)) cursor_.reset();
}

void Editor::drag(Point tile, bool begins) {
    const Maze& maze = sketch_.maze();
    if (begins) {
        sketch_.begin_stroke();
        grabbed_ = maze.grid.contains(tile) ? maze.tile(tile) : Tile::floor;
        goal_ = std::ranges::find(maze.goals, tile) - maze.goals.begin();
        last_ = tile;
    }
    const Point from = std::exchange(last_, tile);
    if (grabbed_ == Tile::start  ? sketch_.move_start(tile)
        : grabbed_ == Tile::goal ? sketch_.move_goal(goal_, tile)
                                 : sketch_.draw(from, tile, grabbed_ == Tile::floor))
        changed_();
}

bool Editor::handle_key(int key) {
    constexpr std::array arrows{Qt::Key_Right, Qt::Key_Down, Qt::Key_Left, Qt::Key_Up};
    const auto* const arrow = std::ranges::find(arrows, key);
    const Point at = cursor_.value_or(sketch_.maze().start);
    sketch_.begin_stroke();
    if (arrow != arrows.end()) {
        const Point next = at + directions[arrow - arrows.begin()];
        cursor_ = sketch_.maze().grid.contains(next) ? next : at;
    } else if (key == Qt::Key_Space) {
        drag(at, true);
    } else if (key == Qt::Key_S || key == Qt::Key_G) {
        if (key == Qt::Key_S ? sketch_.move_start(at) : sketch_.move_goal(0, at)) changed_();
    } else {
        return false;
    }
    return true;
}

}  // namespace ratrun::desktop
