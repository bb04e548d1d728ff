#pragma once

#include <optional>

#include "desktop/ui/widgets.hpp"
#include "lab/sketch.hpp"

namespace ratrun::desktop {

/// Turns drags, keys and the size boxes into edits of the sketch.
class Editor : public QWidget {
public:
    Editor(Sketch& sketch, Act changed);

    /// A drag that begins on floor draws walls, on a wall erases them, and on an end moves it.
    void drag(Point tile, bool begins);
    /// Returns whether the key was one of its own.
    bool handle_key(int key);
    /// Where the keys draw, once they have been used.
    [[nodiscard]] std::optional<Point> cursor_tile() const { return cursor_; }
    void refresh();

private:
    Sketch& sketch_;
    Act changed_;
    QSpinBox* width_;
    QSpinBox* height_;
    Tile grabbed_ = Tile::floor;
    std::size_t goal_ = 0;
    Point last_;
    std::optional<Point> cursor_;
};

}  // namespace ratrun::desktop
