#pragma once

#include <QPainter>

#include "lab/timeline.hpp"

namespace ratrun {

/// What one view in the Lab shows: a timeline, or a plain maze with a route.
struct LabScene {
    const Maze* maze = nullptr;
    const Timeline* timeline = nullptr;
    const Route* route = nullptr;
    bool graph = false;  ///< Cells as nodes and passages as edges.
    bool dark = false;
};

/// Where the tiles lie, in the painter's units.
struct LabCamera {
    QPointF origin;
    double tile = 1;

    [[nodiscard]] QRectF rect(Point p) const {
        return {origin + QPointF(p.x, p.y) * tile, QSizeF(tile, tile)};
    }
    [[nodiscard]] Point tile_at(QPointF position) const;
};

/// Paints only what falls in `area`.
void paint_lab(QPainter& painter, const QRectF& area, const LabScene& scene,
               const LabCamera& camera);

double lab_legend_height(double width, const LabScene& scene);
/// Along the bottom of `area`.
void paint_lab_legend(QPainter& painter, const QRectF& area, const LabScene& scene);

}  // namespace ratrun
