#include "paint/print/puzzle.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "maze/geometry.hpp"
#include "maze/lattice.hpp"
#include "paint/outline.hpp"
#include "paint/pens.hpp"
#include "paint/plain.hpp"

namespace ratrun {
namespace {

/// The way from an end's cell straight out of the maze: by a gap if it has one, and otherwise by
/// the top or the bottom where it can.
std::optional<Point> way_out(const Grid& grid, Point cell, bool upwards) {
    std::optional<Point> found;
    for (const int direction : upwards ? std::array{3, 2, 0, 1} : std::array{1, 0, 2, 3}) {
        const Point step = directions[direction];
        Point at = cell + step + step;
        while (grid.contains(at) && grid.is_wall(at)) at = at + step;
        if (!grid.contains(at) && (!found || grid.is_floor(cell + step))) found = step;
    }
    return found;
}

bool covers_floor(const Grid& grid, const QRectF& place) {
    const QRect tiles = place.adjusted(-0.5, -0.5, 0.5, 0.5).toAlignedRect() & bounds(grid);
    for (int y = tiles.top(); y <= tiles.bottom(); ++y) {
        for (int x = tiles.left(); x <= tiles.right(); ++x) {
            if (is_cell({x, y}) && grid.is_floor({x, y})) return true;
        }
    }
    return false;
}

/// Where a maze and its figures go, in tiles.
class Plan {
public:
    Plan(const Maze& given, const QRectF& frame)
        : thin(has_thin_walls(given)),
          maze(thin ? with_ends_in_cells(given) : given),
          box(bounds(maze.grid)) {
        const double rough = std::min(frame.width() / box.width(), frame.height() / box.height());
        const double icon_points =
            std::clamp(std::min(frame.width(), frame.height()) / 9, 14.0, 46.0);
        if (!thin) box.adjust(0, -4 / rough, 0, 2 / rough);  // clear of the captions
        add_end(maze.start, Sprite::hero, icon_points / rough);
        for (const Point goal : maze.goals) add_end(goal, Sprite::goal, icon_points / rough);
        tile = std::min(frame.width() / box.width(), frame.height() / box.height());
    }

    struct End {
        Sprite sprite;
        QRectF place;
        Point cell;
        Point gate;  ///< The cell itself if there is none.
    };

    bool thin;
    Maze maze;
    QRectF box;
    std::vector<End> ends;
    double tile;

private:
    void add_end(Point cell, Sprite sprite, double icon) {
        const bool has_gate = thin && (sprite == Sprite::hero || maze.goals.size() == 1);
        const Point step =
            has_gate ? way_out(maze.grid, cell, sprite == Sprite::hero).value_or(Point{}) : Point{};
        if (step == Point{}) icon = thin ? 1.7 : 0.95;
        const QPointF middle = centre(cell) + QPointF(step.x, step.y) * (1.25 + icon / 2);
        QRectF place(middle - QPointF(icon, icon) / 2, QSizeF(icon, icon));
        // A figure is wider than a cell, and a shape may bulge beside its gate.
        while (step != Point{} && covers_floor(maze.grid, place)) place.translate(step.x, step.y);
        ends.push_back({sprite, place, cell, cell + step});
        box |= ends.back().place;
    }
};

void paint_answer(QPainter& painter, const Plan& plan, Route route, double room) {
    if (route.points.empty()) return;
    if (route.points.front() == plan.ends.front().cell &&
        plan.ends.front().gate != plan.ends.front().cell)
        route.points.insert(route.points.begin(), plan.ends.front().gate);
    if (route.points.back() == plan.ends.back().cell &&
        plan.ends.back().gate != plan.ends.back().cell)
        route.points.push_back(plan.ends.back().gate);
    // Mid grey on a black and white printer, and thicker than any wall.
    paint_plain_route(painter, route, QColor(0xE8604C), 1.3 * room);
}

}  // namespace

double cell_side(const Maze& maze, const QRectF& frame) {
    const Plan plan(maze, frame);
    return plan.tile * (plan.thin ? 2 : 1);
}

QRectF paint_puzzle(QPainter& painter, const QRectF& frame, const Design& design, bool solved,
                    const Theme& theme) {
    const Plan plan(design.maze, frame);
    const PainterScope scope(painter);
    QRectF covered({}, plan.box.size() * plan.tile);
    covered.moveCenter(frame.center());
    painter.translate(covered.topLeft());
    painter.scale(plan.tile, plan.tile);
    painter.translate(-plan.box.topLeft());

    Grid opened = plan.maze.grid;
    for (const Plan::End& end : plan.ends) opened.set_wall(end.gate, false);
    const PlainLook look{plan.thin, std::min(0.26, 2.6 / plan.tile)};
    paint_plain_walls(painter, opened, look);
    if (!plan.thin) {
        painter.setPen(QPen(look.wall, std::min(0.2, 1.5 / plan.tile)));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(bounds(opened));
    }
    if (solved) paint_answer(painter, plan, design.route, plan.thin ? 2 - look.wall_width : 1);
    for (const Plan::End& end : plan.ends)
        theme.draw(painter, end.sprite, end.place,
                   end.sprite == Sprite::hero && end.gate.x > end.cell.x);
    return covered;
}

}  // namespace ratrun
