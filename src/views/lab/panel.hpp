#pragma once

#include "views/lab/lab_picture.hpp"

namespace ratrun {

/// How far a view is zoomed in from the whole maze, and the offset in tiles from its middle.
struct Zoom {
    double factor = 1;
    Vec offset;
};

/// Shows a scene under a caption and above its legend. Panels that share a Zoom move together.
class LabPanel {
public:
    explicit LabPanel(Zoom& zoom) : zoom_(zoom) {}

    /// Points the scene at a timeline, and writes its caption.
    void show(const Timeline& timeline);
    void draw(Canvas& canvas, Vec size);
    /// The keyboard's cursor, and the details of the tile under the pointer.
    void draw_pointers(Canvas& canvas) const;

    // These go by the size that it was last drawn at.
    void zoom(double factor, std::optional<Vec> fixed = {});
    void pan(Vec by);
    void keep_in_sight(Point tile);
    [[nodiscard]] LabCamera camera() const;
    [[nodiscard]] Rect maze_area() const;
    /// The tiles in sight, unless that is all of them.
    [[nodiscard]] std::optional<TileRange> zoomed_part() const;
    [[nodiscard]] Vec size() const { return size_; }

    LabScene scene;
    std::string caption;
    std::string verdict;            ///< A second line.
    std::optional<TileRange> part;  ///< What to fit, if not the whole maze.
    std::optional<Point> cursor;
    std::optional<Vec> pointer;

private:
    [[nodiscard]] Rect framed() const {
        return part ? part->area() : bounds(scene.maze->lattice());
    }
    [[nodiscard]] double whole_tile() const;
    /// Then the maze needs the room of its margins, and the words share a line.
    [[nodiscard]] bool is_low() const { return size_.y < 240; }
    /// Too low to leave room for the numbers round its maze.
    [[nodiscard]] bool is_tight() const { return is_low() && framed().height > 6; }

    Zoom& zoom_;
    Vec size_{400, 400};
    double legend_height_ = 0;
};

}  // namespace ratrun
