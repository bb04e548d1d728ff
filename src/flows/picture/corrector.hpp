#pragma once

#include "flows/element.hpp"
#include "flows/key.hpp"
#include "flows/picture/picture_view.hpp"
#include "open/open_picture.hpp"

namespace ratrun {

/// Turns what a finger, a mouse or the keys do on a picture into corrections.
class Corrector {
public:
    enum class Tool : std::uint8_t { ends, crop, add_wall, rub_out };

    /// `corrected` gets the edits as they were before.
    Corrector(PictureEdits& edits, std::function<void(const PictureEdits&)> corrected)
        : edits_(edits), corrected_(std::move(corrected)) {}

    void point(const Pointer& pointer);
    /// The arrows move a pen, which Space puts down and lifts. Returns false for other keys.
    bool press(const Key& key);
    void choose(Tool chosen);
    void let_go() { drag_.reset(); }
    /// The pins, the frame and the pen, in the picture's pixels.
    void draw(Canvas& canvas) const;

    [[nodiscard]] Tool tool() const { return tool_; }
    [[nodiscard]] Rect shown_area() const;

    Rect whole;
    PictureView view;
    std::optional<std::array<Point, 2>> pins;  ///< The start and the goal.

private:
    struct Drag {
        Vec first;
        Vec last;
        std::optional<int> pin{};
        bool has_moved = false;
    };

    [[nodiscard]] Vec within(Vec place) const;
    void begin_drag(Vec place);
    void drag_to(Vec place);
    void end_drag();

    PictureEdits& edits_;
    std::function<void(const PictureEdits&)> corrected_;
    PictureEdits before_drag_;
    Tool tool_ = Tool::ends;
    std::optional<Drag> drag_;
    std::optional<Vec> pen_;
};

}  // namespace ratrun
