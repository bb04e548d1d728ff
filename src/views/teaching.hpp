#pragma once

#include "views/scene.hpp"

/// Pictures that explain the game without words. Each loops, and is drawn so many seconds in.
namespace ratrun {

/// The `demo` of a piece.
class PieceDemo {
public:
    explicit PieceDemo(const Piece& piece);

    void draw(Canvas& canvas, Vec size, double seconds, const Theme& theme) const;
    [[nodiscard]] const std::vector<State>& states() const { return states_; }

private:
    Level level_;
    std::vector<State> states_;
};

/// Swipes from `from` along the unit vector `way`.
void draw_ghost_finger(Canvas& canvas, Vec from, Vec way, double seconds, const Theme& theme);
/// The four arrow keys, of which the one for `way` is pressed.
void draw_ghost_keys(Canvas& canvas, Vec middle, Vec way, double seconds, const Theme& theme);

}  // namespace ratrun
