#pragma once

#include "views/cell_lines.hpp"
#include "views/theme.hpp"

/// A maze of cells as the game shows it.

namespace ratrun {

/// The floor and the walls. Everything within `area` is complete.
void draw_cell_terrain(Canvas& canvas, const CellMaze& maze, const Rect& area, const Theme& theme);
void draw_cell_figure(Canvas& canvas, Sprite sprite, Vec at, const Theme& theme,
                      bool faces_left = false);
void draw_cell_hint(Canvas& canvas, const CellMaze& maze, std::span<const Point> cells,
                    const Theme& theme);

/// A whole maze at its start, as large as fits in `frame`.
void draw_cell_level(Canvas& canvas, const CellMaze& maze, const Rect& frame, const Theme& theme,
                     const Route& route = {});

/// Shows a game's maze: whole if it fits, or else round the hero.
class CellBoard {
public:
    CellBoard(const CellMaze& maze, const Theme& theme);

    /// Draws the terrain, and gives the transform for whatever goes on it.
    Transform draw(Canvas& canvas, Vec size, Vec hero);

    // These go by the size that it was last drawn at.
    void zoom(double factor) { chosen_scale_ = scale_ * factor; }
    [[nodiscard]] Vec place_at(Vec position) const { return (position - origin_) / scale_; }
    [[nodiscard]] Vec position_of(Vec place) const { return origin_ + place * scale_; }

private:
    const CellMaze& maze_;
    const Theme& theme_;
    Rect whole_;
    std::uint64_t first_key_;  // of its layers
    Vec origin_;
    double scale_ = 1;
    std::optional<double> chosen_scale_;
};

}  // namespace ratrun
