#include "flows/lab/editor.hpp"

#include "flows/key.hpp"
#include "maze/geometry.hpp"
#include "maze/limits.hpp"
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
    const Elements commands{
        command("redo", phrase("Redo"), &Sketch::redo).with_icon("redo"),
        command("blank", phrase("Blank grid"), &Sketch::clear).with_icon("add")};
    Element sizing = form({std::move(size).named(phrase("Size"))}).shown_if(!sketch_.maze().cells);
    return column({std::move(sizing), even_row(commands, 4)}, 6);
}

Element Editor::brushes(bool has_costs) {
    const Brush in_use = brush_ == Brush::swamp && !has_costs ? Brush::wall : brush_;
    const auto brush = [&](const char* icon, std::string name, Brush which) {
        return toggle(spell("brush-") + icon, std::move(name), in_use == which,
                      [this, which] { brush_ = which; })
            .with_icon(icon)
            .with(Element::tool);
    };
    return segments({brush("wall", phrase("Wall"), Brush::wall),
                     brush("swamp", phrase("Swamp"), Brush::swamp).shown_if(has_costs),
                     brush("pan", phrase("Look round"), Brush::pan)})
        .called("brushes");
}

Element Editor::cost_field() {
    return form({number("swamp-cost", 2, Terrain::dearest, swamp_cost_, [this] {
                     brush_ = Brush::swamp;
                 }).named(phrase("Cost of new swamp"))});
}

bool Editor::grabs(Point tile) const {
    const AnyMaze& maze = sketch_.maze();
    return brush_ != Brush::pan || tile == maze.start || std::ranges::count(maze.goals, tile) > 0;
}

void Editor::drag(Point tile, bool begins, bool has_costs) {
    const AnyMaze& maze = sketch_.maze();
    if (begins) {
        cost_ = brush_ == Brush::swamp && has_costs
                    ? std::optional(sketch_.terrain().at(tile) == swamp_cost_ ? 1 : swamp_cost_)
                    : std::nullopt;
        builds_ = maze.cells ? std::nullopt
                             : std::optional(!maze.grid.contains(tile) || maze.grid.is_floor(tile));
        sketch_.begin_stroke();
        grabbed_ = maze.grid.contains(tile) ? maze.tile(tile) : Tile::floor;
        goal_ = std::ranges::find(maze.goals, tile) - maze.goals.begin();
        last_ = tile;
    }
    const Point from = std::exchange(last_, tile);
    // Between cells, the first wall or gap that is crossed decides.
    if (!builds_ && from != tile && !cost_ && grabbed_ == Tile::floor &&
        sketch_.draw(from, tile, false)) {
        builds_ = false;
        return changed_();
    }
    if (!builds_ && from != tile) builds_ = true;
    if (grabbed_ == Tile::start  ? sketch_.move_start(tile)
        : grabbed_ == Tile::goal ? sketch_.move_goal(goal_, tile)
        : cost_                  ? sketch_.paint(from, tile, *cost_)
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
        drag(at, !sketch_.maze().cells || builds_.has_value() || brush_ == Brush::swamp);
    } else if (key == 'S' || key == 'G') {
        if (key == 'S' ? sketch_.move_start(at) : sketch_.move_goal(0, at)) changed_();
    } else {
        return false;
    }
    return true;
}

}  // namespace ratrun
