#include "paint/scene.hpp"

#include <cmath>
#include <numbers>

#include "maze/random.hpp"
#include "paint/outline.hpp"
#include "paint/pens.hpp"

namespace ratrun {
namespace {

/// Walls look solid because their tops are drawn this much higher than their feet.
constexpr double wall_height = 0.2;

constexpr QRgb danger = 0xD8344A;

QPointF between(Point from, Point to, double progress) {
    return centre(from) + (centre(to) - centre(from)) * progress;
}

QRectF figure_at(QPointF middle, double size = 1.12) {
    return {middle.x() - size / 2, middle.y() + 0.47 - size, size, size};
}

void paint_floor(QPainter& painter, const Grid& grid, QRect area, const Theme& theme) {
    const QRectF whole = bounds(grid);
    QPainterPath frame;
    frame.addRoundedRect(
        whole.adjusted(-0.2, -0.24, 0.2, 0.22) & QRectF(area).adjusted(-1, -1, 1, 1), 0.36, 0.36);
    paint_shape(painter, frame, theme.wall_side, round_pen(theme.wall_line, 0.06));
    QPainterPath floor;
    floor.addRoundedRect(QRectF(area).adjusted(0.02, 0, -0.02, 0), 0.2, 0.2);
    painter.fillPath(floor, theme.floor);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.floor_alt);
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            if (grid.is_wall({x, y})) continue;
            if ((x + y) % 2 != 0)
                painter.drawRoundedRect(square({x, y}).adjusted(0.03, 0.03, -0.03, -0.03), 0.12,
                                        0.12);
            if (scramble(y * 65536LL + x + 1) % 4 == 0)
                theme.draw(painter, Sprite::floor, square({x, y}));
        }
    }
}

void paint_intent(QPainter& painter, const CatStep& cat) {
    if (cat.next == cat.at) return;
    QPainterPath target;
    target.addRoundedRect(square(cat.next).adjusted(0.1, 0.1, -0.1, -0.2), 0.16, 0.16);
    QPen dashes = round_pen(danger, 0.045);
    dashes.setDashPattern({2, 2.4});
    paint_shape(painter, target, faded(danger, 0.14), dashes);
    paint_shape(painter, arrow_head(centre(cat.next) - QPointF(0, 0.05), cat.next - cat.at, 0.3),
                QColor(danger), round_pen(Qt::white, 0.04));
}

/// Two bars, as on a pause button, for a cat that will stay where it is.
void paint_standstill(QPainter& painter, QPointF cat) {
    const QPointF badge = cat + QPointF(0.32, -0.46);
    painter.setPen(round_pen(Qt::white, 0.035));
    painter.setBrush(QColor(danger));
    painter.drawEllipse(badge, 0.16, 0.16);
    painter.setPen(round_pen(Qt::white, 0.055));
    for (const double x : {-0.05, 0.05})
        painter.drawLine(badge + QPointF(x, -0.06), badge + QPointF(x, 0.06));
}

void paint_moving_cats(QPainter& painter, const Level& level, const Moment& moment,
                       const Theme& theme) {
    const std::vector<CatStep> before = cat_steps(level, moment.from);
    const std::vector<CatStep> after = cat_steps(level, moment.to);
    const bool playing = moment.to.status == Status::playing;
    for (const CatStep& cat : after) {
        if (playing) paint_intent(painter, cat);
    }
    for (std::size_t i = 0; i < after.size(); ++i) {
        const CatStep& cat = after[i];
        QPointF at = between(before[i].at, cat.at, moment.progress);
        for (std::size_t other = 0; other < i; ++other) {
            if (after[other].at == cat.at)
                at += QPointF(0.16, 0.1) * moment.progress;  // both stay in sight
        }
        const int gaze = cat.hunts ? moment.to.hero.x - cat.at.x : cat.next.x - before[i].at.x;
        theme.draw(painter, cat.hunts ? Sprite::hunting_cat : Sprite::patrolling_cat, figure_at(at),
                   gaze < 0);
        if (playing && cat.next == cat.at) paint_standstill(painter, at);
    }
}

void paint_hero(QPainter& painter, const Moment& moment, const Theme& theme) {
    const bool walking = moment.progress < 1 && moment.from.hero != moment.to.hero;
    Sprite pose = walking && moment.progress > 0.2 && moment.progress < 0.7 ? Sprite::hero_step
                                                                            : Sprite::hero;
    QPointF at = moment.hero();
    if (walking) at.ry() -= 0.07 * std::sin(moment.progress * std::numbers::pi);
    if (moment.progress >= 1 && moment.to.status == Status::won) {
        pose = Sprite::hero_cheer;
        at.ry() -= 0.45 * std::abs(std::sin(std::min(moment.ending, 1.2) * std::numbers::pi / 0.4));
    } else if (moment.progress >= 1 && moment.to.status == Status::caught) {
        pose = Sprite::hero_caught;
        at += QPointF(moment.to.faces_left ? 0.3 : -0.3, 0.08) +
              QPointF(0.06 * std::sin(std::min(moment.ending, 0.4) * 47), 0);
    }
    theme.draw(painter, pose, figure_at(at), moment.to.faces_left);
}

}  // namespace

QPointF Moment::hero() const {
    return between(from.hero, to.hero, progress);
}

void paint_terrain(QPainter& painter, const Grid& grid, QRect area, const Theme& theme) {
    area = area.adjusted(-1, -1, 1, 1) & bounds(grid);
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    paint_floor(painter, grid, area, theme);
    const QPainterPath walls = wall_outline(grid, area, 0.2);
    const QPen edge = round_pen(theme.wall_line, 0.05);
    painter.fillPath(walls.translated(0, 0.14), faded(theme.wall_line, 0.16));
    paint_shape(painter, walls.translated(0, 0.04), theme.wall_side, edge);
    painter.translate(0, 0.04 - wall_height);
    painter.fillPath(walls, theme.wall_top);
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            if (grid.is_wall({x, y}))
                theme.draw(painter, Sprite::wall, square({x, y}),
                           scramble(y * 65536LL + x) % 2 == 0);
        }
    }
    painter.strokePath(walls, edge);
}

void paint_cast(QPainter& painter, const Level& level, const Moment& moment, const Theme& theme) {
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Beat& beat : level.patrols) {
        painter.strokePath(line_through(beat).translated(0, -0.05),
                           round_pen(faded(QColor(0x4867C9), 0.22), 0.34));
    }
    const State& settled = moment.progress < 0.8 ? moment.from : moment.to;
    for (std::size_t goal = 0; goal < level.maze.goals.size(); ++goal) {
        if (goal_remains(level, settled, goal))
            theme.draw(painter, Sprite::goal, figure_at(centre(level.maze.goals[goal]), 1));
    }
    for (const Point cat : level.sleepers)
        theme.draw(painter, Sprite::sleeping_cat, figure_at(centre(cat), 1.05));
    paint_moving_cats(painter, level, moment, theme);
    paint_hero(painter, moment, theme);
}

void paint_hint(QPainter& painter, const std::vector<Point>& tiles, const Theme& theme) {
    if (tiles.size() < 2) return;
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(0, -0.05);
    const QPainterPath line = line_through(tiles);
    painter.strokePath(line, round_pen(faded(Qt::white, 0.8), 0.24));
    painter.strokePath(line, round_pen(theme.route, 0.13));
    if (tiles[1] == tiles[0]) {
        painter.setPen(round_pen(theme.route, 0.08, Qt::DotLine));
        painter.drawEllipse(centre(tiles[0]), 0.62, 0.62);
    } else {
        paint_shape(painter, arrow_head(centre(tiles[1]), tiles[1] - tiles[0], 0.42), theme.route,
                    round_pen(Qt::white, 0.05));
    }
}

void paint_level(QPainter& painter, const Level& level, const QRectF& frame, const Theme& theme,
                 const Route& route) {
    const QRectF whole = bounds(level.maze.grid);
    const double tile = std::min(frame.width() / (whole.width() + 2 * scene_margin),
                                 frame.height() / (whole.height() + 2 * scene_margin));
    const PainterScope scope(painter);
    painter.translate(frame.center());
    painter.scale(tile, tile);
    painter.translate(-whole.center());
    paint_terrain(painter, level.terrain(), bounds(level.maze.grid), theme);
    paint_hint(painter, route.points, theme);
    if (level.maze.goals.empty()) return;
    const State first = first_state(level);
    paint_cast(painter, level, {first, first}, theme);
}

}  // namespace ratrun
