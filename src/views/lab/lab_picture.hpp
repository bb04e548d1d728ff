#pragma once

#include "draw/canvas.hpp"
#include "draw/cell_shapes.hpp"
#include "draw/tiles.hpp"
#include "lab/timeline.hpp"

namespace ratrun {

/// What one view in the Lab shows: a timeline, or a plain maze with a route.
struct LabScene {
    const AnyMaze* maze = nullptr;
    const Timeline* timeline = nullptr;
    const Route* route = nullptr;
    bool graph = false;  ///< Cells as nodes and passages as edges.
    bool dark = false;
    const Terrain* terrain = nullptr;
    bool on_paper = false;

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
    CellGrid lattice{};

    /// A tile, or the square within a cell that holds its signs.
    [[nodiscard]] Rect rect(Point place) const {
        const double side = tile * (lattice.kind == GridKind::square ? 1 : 0.76);
        return Rect::around(origin + centre(lattice, place) * tile, {side, side});
    }
    [[nodiscard]] Point place_at(Vec position) const {
        return ratrun::place_at(lattice, (position - origin) / tile);
    }
    [[nodiscard]] Rect seen_in(const Rect& area) const {
        return Rect::at((area.corner() - origin) / tile, area.size() / tile);
    }
};

/// Draws only what falls in `area`.
void draw_lab(Canvas& canvas, const Rect& area, const LabScene& scene, const LabCamera& camera);

double lab_legend_height(const Canvas& canvas, double width, const LabScene& scene);
/// Along the bottom of a view of this size.
void draw_lab_legend(Canvas& canvas, Vec size, const LabScene& scene);

}  // namespace ratrun
