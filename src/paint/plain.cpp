#include "paint/plain.hpp"

#include <QPaintEngine>

#include "formats/pictures/picture.hpp"
#include "maze/geometry.hpp"
#include "paint/outline.hpp"
#include "paint/pens.hpp"
#include "paint/thumbnail.hpp"

namespace ratrun {
namespace {

void add_runs(const Grid& grid, bool flat, std::vector<QLine>& runs) {
    const auto tile = [=](int along, int line) {
        return flat ? Point{along, line} : Point{line, along};
    };
    const int length = flat ? grid.width() : grid.height();
    for (int line = 0; line < (flat ? grid.height() : grid.width()); line += 2) {
        int begin = 0;
        for (int along = 1; along <= length; along += 2) {
            const bool shown =
                grid.is_wall(tile(along, line)) &&
                (grid.is_floor(tile(along, line - 1)) || grid.is_floor(tile(along, line + 1)));
            if (shown) continue;
            const Point from = tile(begin, line);
            const Point to = tile(along - 1, line);
            if (from != to || (flat && exits(grid, from) == 4))
                runs.emplace_back(from.x, from.y, to.x, to.y);
            begin = along + 1;
        }
    }
}

}  // namespace

std::vector<QLine> wall_runs(const Grid& grid) {
    std::vector<QLine> runs;
    add_runs(grid, true, runs);
    add_runs(grid, false, runs);
    return runs;
}

void paint_plain_walls(QPainter& painter, const Grid& grid, const PlainLook& look) {
    const PainterScope scope(painter);
    const bool raster = painter.paintEngine()->type() == QPaintEngine::Raster;
    if (!look.thin) {
        raster
            ? painter.drawImage(bounds(grid), thumbnail(grid, max_side, Qt::transparent, look.wall))
            : painter.fillPath(wall_outline(grid, bounds(grid)), look.wall);
        return;
    }
    painter.translate(0.5, 0.5);
    const double half = look.wall_width / 2;
    QPainterPath lines;
    for (const QLineF run : wall_runs(grid)) {
        if (raster && look.wall.alpha() == 255) {  // far quicker than stroking one huge path
            painter.fillRect(QRectF(run.p1(), run.p2()).adjusted(-half, -half, half, half),
                             look.wall);
        } else {
            lines.moveTo(run.p1());
            lines.lineTo(run.p2() + QPointF(run.isNull() ? 0.01 : 0, 0));
        }
    }
    painter.strokePath(lines, QPen(look.wall, look.wall_width, Qt::SolidLine, Qt::SquareCap));
}

void paint_plain_route(QPainter& painter, const Route& route, const QColor& colour, double room) {
    const double pixel = 1 / painter.transform().m11();
    const double width = std::max(0.34 * room, std::min(pixel, room));
    if (painter.paintEngine()->type() != QPaintEngine::Raster || width > 3 * pixel) {
        painter.strokePath(line_through(route.points), round_pen(colour, width));
        return;
    }
    // Too thin to be smoothed without smearing the walls.
    for (std::size_t i = 1; i < route.points.size(); ++i) {
        const QRectF step =
            QRectF(centre(route.points[i - 1]), centre(route.points[i])).normalized();
        const QRectF covered = painter.transform().mapRect(
            step.adjusted(-width / 2, -width / 2, width / 2, width / 2));
        painter.fillRect(painter.transform().inverted().mapRect(QRectF(covered.toRect())), colour);
    }
}

void paint_plain_ends(QPainter& painter, const Maze& maze, double room) {
    if (maze.goals.empty()) return;
    const PainterScope scope(painter);
    const bool tiny = room * painter.transform().m11() < 6;
    painter.setRenderHint(QPainter::Antialiasing, !tiny);
    const auto patch = [&](Point tile, double share) {
        const double side = tiny ? room : share * room;
        return QRectF(centre(tile) - QPointF(side, side) / 2, QSizeF(side, side));
    };
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(start_colour));
    tiny ? painter.fillRect(patch(maze.start, 1), painter.brush())
         : painter.drawEllipse(patch(maze.start, 0.76));
    for (const Point goal : maze.goals) painter.fillRect(patch(goal, 0.66), QColor(goal_colour));
}

}  // namespace ratrun
