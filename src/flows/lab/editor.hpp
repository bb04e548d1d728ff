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
    /// What a drag does. The swamp is offered only where there are costs.
    [[nodiscard]] Element brushes(bool has_costs);
    [[nodiscard]] Element cost_field();
    /// Whether a drag from here edits. Otherwise it pans.
    [[nodiscard]] bool grabs(Point tile) const;
    /// A drag that begins on an end moves it. Otherwise it paints walls or swamp, or rubs them out
    /// if it begins on one; between cells, the walls are those that it crosses.
    void drag(Point tile, bool begins, bool has_costs = true);
    /// Returns whether the key was one of its own.
    bool press(int key);
    /// Where the keys draw, once they have been used.
    [[nodiscard]] std::optional<Point> cursor() const {
        return cursor_ && sketch_.maze().grid.contains(*cursor_) ? cursor_ : std::nullopt;
    }

private:
    Sketch& sketch_;
    Act changed_;
    enum class Brush : std::uint8_t { wall, swamp, pan } brush_ = Brush::wall;
    int swamp_cost_ = 5;
    std::optional<int> cost_;  // that this stroke paints
    Point size_;
    Tile grabbed_ = Tile::floor;
    std::optional<bool> builds_ = true;  // or else it clears; nothing until that is known
    std::size_t goal_ = 0;
    Point last_;
    std::optional<Point> cursor_;
};

}  // namespace ratrun
