#pragma once

#include "draw/canvas.hpp"
#include "draw/cell_shapes.hpp"
#include "draw/tiles.hpp"
#include "lab/timeline.hpp"

namespace ratrun {

/// What one view in the Lab shows: a timeline, or a plain maze with a route.
struct LabScene {
    const Maze* maze = nullptr;
    const Timeline* timeline = nullptr;
    const Route* route = nullptr;
    bool graph = false;  ///< Cells as nodes and passages as edges.
    bool dark = false;
    const Terrain* terrain = nullptr;
    bool on_paper = false;
    const CellMaze* cells = nullptr;  ///< On another grid than squares.

    [[nodiscard]] Rect whole() const {
        return cells != nullptr ? bounds(cells->grid()) : bounds(maze->grid);
    }

    /// The distance map takes the place of the search's marks.
    [[nodiscard]] bool shows_distances() const {
        return !on_paper && timeline != nullptr &&
               !timeline->recording().judgement.distances.empty();
    }
};

/// Where the tiles lie, in the canvas's units.
struct LabCamera {
    Vec origin;
    double tile = 1;

    [[nodiscard]] Rect rect(Point p) const {
        return Rect::at(origin + vec(p) * tile, {tile, tile});
    }
    [[nodiscard]] Point tile_at(Vec position) const {
        return tile_under((position - origin) / tile);
    }
};

/// Draws only what falls in `area`.
void draw_lab(Canvas& canvas, const Rect& area, const LabScene& scene, const LabCamera& camera);

void draw_cell_lab(Canvas& canvas, const Rect& area, const LabScene& scene,
                   const LabCamera& camera);

double lab_legend_height(const Canvas& canvas, double width, const LabScene& scene);
/// Along the bottom of a view of this size.
void draw_lab_legend(Canvas& canvas, Vec size, const LabScene& scene);

}  // namespace ratrun
