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
    /// A drag that begins on floor draws walls, on a wall erases them, and on an end moves it.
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
    Point size_;
    Tile grabbed_ = Tile::floor;
    std::size_t goal_ = 0;
    Point last_;
    std::optional<Point> cursor_;
};

}  // namespace ratrun
