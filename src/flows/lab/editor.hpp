#pragma once

#include <optional>

#include "flows/element.hpp"
#include "lab/sketch.hpp"

namespace ratrun {

/// Turns drags, keys and the size boxes into edits of the sketch.
class Editor {
public:
    Editor(Sketch& sketch, Act changed) : sketch_(sketch), changed_(std::move(changed)) {}

    [[nodiscard]] Element view();
    /// What a drag does. `may_pan` adds the choice of leaving the maze alone.
    [[nodiscard]] Element brush_choice(bool may_pan, const Act& chosen);
    [[nodiscard]] bool pans() const { return brush_ == "pan"; }
    /// A drag that begins on an end moves it. Otherwise it paints a cost or, with no such brush,
    /// draws walls from floor and erases them from a wall; between cells, those that it crosses.
    void drag(Point tile, bool begins);
    /// Returns whether the key was one of its own.
    bool press(int key);
    /// Where the keys draw, once they have been used.
    [[nodiscard]] std::optional<Point> cursor() const {
        return cursor_ && sketch_.maze().grid.contains(*cursor_) ? cursor_ : std::nullopt;
    }

private:
    Sketch& sketch_;
    Act changed_;
    std::string brush_ = "pan";  // or "wall", or a cost
    Point size_;
    Tile grabbed_ = Tile::floor;
    std::optional<bool> builds_ = true;  // or else it clears; nothing until that is known
    std::size_t goal_ = 0;
    Point last_;
    std::optional<Point> cursor_;
};

}  // namespace ratrun
