#include "flows/lab/editor.hpp"

#include "flows/key.hpp"
#include "maze/geometry.hpp"
#include "maze/limits.hpp"
#include "maze/words.hpp"
#include "text/language.hpp"

namespace ratrun {

using namespace ui;

Element Editor::view() {
    const Act resize = [this] {
        sketch_.resize(size_.x, size_.y);
        changed_();
    };
    const auto command = [this](const char* id, std::string text, auto edit) {
        const auto act = [this, edit] {
            (sketch_.*edit)();
            changed_();
        };
        return small_button(id, std::move(text), act);
    };
    size_ = {sketch_.maze().grid.width(), sketch_.maze().grid.height()};
    Element size = size_fields("sketch-", limits::lab_side, size_.x, size_.y, resize);
    const Elements commands{command("undo", phrase("Undo"), &Sketch::undo),
                            command("redo", phrase("Redo"), &Sketch::redo),
                            command("blank", phrase("Blank grid"), &Sketch::clear)};
    Element sizing = form({std::move(size).named(phrase("Size"))}).shown_if(!sketch_.maze().cells);
    return column({std::move(sizing), even_row(commands, 4)}, 6);
}

Element Editor::brush_choice(bool may_pan, const Act& chosen) {
    Texts keys{"pan", "wall"};
    Texts titles{phrase("Drag to pan"), phrase("Draw walls")};
    for (int cost = 1; cost <= Terrain::dearest; ++cost) {
        keys.push_back(spell(cost));
        titles.push_back(phrase("Paint cost {}", cost));
    }
    if (!may_pan) {
        keys.erase(keys.begin());
        titles.erase(titles.begin());
    }
    const auto place = std::ranges::find(keys, pans() ? keys[0] : brush_) - keys.begin();
    const auto choose = [this, keys, chosen](int item) {
        brush_ = keys.at(item);
        chosen();
    };
    return picker("brush", titles, static_cast<int>(place), choose).named(phrase("Brush"));
}

void Editor::drag(Point tile, bool begins) {
    const AnyMaze& maze = sketch_.maze();
    if (begins) {
        builds_ = maze.cells ? std::nullopt
                             : std::optional(!maze.grid.contains(tile) || maze.grid.is_floor(tile));
        sketch_.begin_stroke();
        grabbed_ = maze.grid.contains(tile) ? maze.tile(tile) : Tile::floor;
        goal_ = std::ranges::find(maze.goals, tile) - maze.goals.begin();
        last_ = tile;
    }
    const Point from = std::exchange(last_, tile);
    const std::optional<int> cost = parse_number<int>(brush_);
    // Between cells, the first wall or gap that is crossed decides.
    if (!builds_ && from != tile && !cost && grabbed_ == Tile::floor &&
        sketch_.draw(from, tile, false)) {
        builds_ = false;
        return changed_();
    }
    if (!builds_ && from != tile) builds_ = true;
    if (grabbed_ == Tile::start  ? sketch_.move_start(tile)
        : grabbed_ == Tile::goal ? sketch_.move_goal(goal_, tile)
        : cost                   ? sketch_.paint(from, tile, *cost)
                                 : sketch_.draw(from, tile, builds_.value_or(true)))
        changed_();
}

bool Editor::press(int key) {
    const Point at = cursor().value_or(sketch_.maze().start);
    sketch_.begin_stroke();
    if (const std::optional<int> way = keys::direction_of(key)) {
        const Point next = at + directions.at(*way);
        cursor_ = sketch_.maze().grid.contains(next) ? next : at;
    } else if (key == ' ') {
        // A wall between cells takes two presses, one on either side of it.
        drag(at, !sketch_.maze().cells || builds_.has_value() || parse_number<int>(brush_));
    } else if (key == 'S' || key == 'G') {
        if (key == 'S' ? sketch_.move_start(at) : sketch_.move_goal(0, at)) changed_();
    } else {
        return false;
    }
    return true;
}

}  // namespace ratrun
