#include "paint/lab/lab_picture.hpp"

#include <QPaintEngine>
#include <QtMath>
#include <algorithm>
#include <array>
#include <span>

#include "lab/commentary.hpp"
#include "paint/lab/palette.hpp"
#include "paint/outline.hpp"
#include "paint/pens.hpp"

namespace ratrun {
namespace {

// The least size of a tile for each kind of detail.
constexpr double for_signs = 10;
constexpr double for_arrows = 20;
constexpr double for_numbers = 40;

class Picture {
public:
    Picture(QPainter& painter, const QRectF& area, const LabScene& scene, const LabCamera& camera)
        : painter_(painter),
          area_(area),
          scene_(scene),
          camera_(camera),
          timeline_(scene.timeline),
          palette_(LabPalette::of(scene.dark)) {
        const Point first = camera.tile_at(area.topLeft());
        const Point last = camera.tile_at(area.bottomRight());
        visible_ =
            QRect(QPoint(first.x, first.y), QPoint(last.x, last.y)) & bounds(scene.maze->grid);
    }

    void paint() {
        if (visible_.isEmpty()) return;
        paint_fills();
        painter_.setRenderHint(QPainter::Antialiasing);
        if (camera_.tile >= for_signs) {
            if (!generating()) paint_grid_lines();
            if (timeline_ != nullptr) each_tile([&](Point tile) { paint_signs(tile); });
            if (scene_.graph && generating()) paint_graph();
        }
        paint_route();
        paint_ends();
        if (camera_.tile >= for_numbers && shows_numbers())
            each_tile([&](Point tile) { paint_numbers(tile); });
        if (timeline_ != nullptr && timeline_->current() != nullptr)
            paint_current(*timeline_->current());
        if (camera_.tile * (generating() ? 2 : 1) >= 24) paint_rulers();
    }

private:
    [[nodiscard]] bool generating() const {
        return timeline_ != nullptr && timeline_->recording().subject == Subject::generator;
    }
    /// Walks have a line through their tiles where listed tiles have numbers.
    [[nodiscard]] bool shows_numbers() const {
        return timeline_ != nullptr && !generating() && timeline_->count(EventKind::open) > 0;
    }
    [[nodiscard]] Mark mark(Point tile) const {
        if (timeline_ != nullptr) return timeline_->mark(tile);
        return scene_.maze->grid.is_wall(tile) ? Mark::wall : Mark::none;
    }
    [[nodiscard]] QPointF middle(Point tile) const { return camera_.rect(tile).center(); }
    [[nodiscard]] QRectF covered() const {
        return camera_.rect({visible_.left(), visible_.top()}) |
               camera_.rect({visible_.right(), visible_.bottom()});
    }

    void each_tile(const auto& visit) const {
        for (int y = visible_.top(); y <= visible_.bottom(); ++y) {
            for (int x = visible_.left(); x <= visible_.right(); ++x) visit(Point{x, y});
        }
    }

    void paint_fills() {
        constexpr int most_shapes = 40'000;
        if (painter_.paintEngine()->type() != QPaintEngine::Raster &&
            visible_.width() * visible_.height() < most_shapes) {
            painter_.fillRect(covered(), palette_.floor);
            each_tile([&](Point tile) {
                if (mark(tile) != Mark::none)
                    painter_.fillRect(camera_.rect(tile).adjusted(-0.3, -0.3, 0.3, 0.3),
                                      palette_.fill(mark(tile)));
            });
            return;
        }
        std::array<QRgb, static_cast<int>(Mark::route) + 1> colours{};
        for (std::size_t i = 0; i < colours.size(); ++i)
            colours[i] = palette_.fill(static_cast<Mark>(i)).rgb();
        QImage image(visible_.size(), QImage::Format_RGB32);
        auto* pixel = reinterpret_cast<QRgb*>(image.bits());
        each_tile([&](Point tile) { *pixel++ = colours[static_cast<int>(mark(tile))]; });
        if (camera_.tile < 2)
            image = image.scaled(covered().size().toSize().expandedTo({1, 1}),
                                 Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        painter_.drawImage(covered(), image);
    }

    void paint_grid_lines() {
        const QRectF all = covered();
        for (int x = 0; x <= visible_.width(); ++x)
            painter_.fillRect(
                QRectF(qRound(all.left() + x * camera_.tile), all.top(), 1, all.height()),
                faded(palette_.wall, 0.3));
        for (int y = 0; y <= visible_.height(); ++y)
            painter_.fillRect(
                QRectF(all.left(), qRound(all.top() + y * camera_.tile), all.width(), 1),
                faded(palette_.wall, 0.3));
    }

    void paint_signs(Point tile) {
        const Event* arrival = timeline_->arrival(tile);
        if (arrival == nullptr) return;
        paint_mark_sign(painter_, camera_.rect(tile), mark(tile), arrival->backward, palette_);
        if (arrival->from == tile || mark(tile) == Mark::pruned) return;
        if (mark(tile) == Mark::walk) {
            painter_.setPen(round_pen(palette_.line, camera_.tile / 9));
            painter_.drawLine(middle(arrival->from), middle(tile));
        } else if (camera_.tile >= for_arrows && shows_numbers()) {
            paint_parent_sign(painter_, camera_.rect(tile),
                              directions[direction_to(tile, arrival->from)], palette_);
        }
    }

    void paint_graph() {
        const QPen edge = round_pen(palette_.line, std::max(2.0, camera_.tile / 10));
        painter_.setPen(edge);
        each_tile([&](Point tile) {
            if (is_cell(tile) || mark(tile) == Mark::wall) return;
            const Point along = tile.x % 2 == 0 ? Point{1, 0} : Point{0, 1};
            painter_.drawLine(middle(tile - along), middle(tile + along));
        });
        each_tile([&](Point tile) {
            painter_.setBrush(mark(tile) == Mark::none ? palette_.floor : palette_.line);
            if (is_cell(tile))
                painter_.drawEllipse(middle(tile), camera_.tile / 5, camera_.tile / 5);
        });
    }

    void paint_route() {
        std::span<const Point> points;
        if (scene_.route != nullptr) points = scene_.route->points;
        if (timeline_ != nullptr && timeline_->recording().route)
            points = std::span(timeline_->recording().route->points)
                         .last(timeline_->count(EventKind::trace));
        // Under numbers it is a pale band, so that they can still be read.
        const bool under_numbers = camera_.tile >= for_numbers && shows_numbers();
        const QRect near = visible_.adjusted(-1, -1, 1, 1);
        QPainterPath line;
        for (std::size_t i = 0; i < points.size(); ++i) {
            if (!near.contains(points[i].x, points[i].y)) continue;
            const QPointF at = middle(points[i]);
            if (i == 0 || !near.contains(points[i - 1].x, points[i - 1].y)) {
                line.moveTo(at);
            } else if (i + 1 == points.size() || QLineF(line.currentPosition(), at).length() > 3 ||
                       camera_.tile > 2) {
                line.lineTo(at);
            }
        }
        painter_.strokePath(line, round_pen(faded(palette_.line, under_numbers ? 0.3 : 1),
                                            std::max(2.0, camera_.tile / (under_numbers ? 3 : 5))));
    }

    void paint_ends() {
        const auto paint_end = [&](Point tile, bool is_goal) {
            if (!visible_.contains(tile.x, tile.y)) return;
            const bool aside = camera_.tile >= for_numbers && shows_numbers();
            const double side = std::max(11.0, camera_.tile * (aside ? 0.22 : 0.55));
            const QPointF at =
                middle(tile) + (aside ? QPointF(-0.27, 0.27) * camera_.tile : QPointF());
            paint_end_sign(painter_, QRectF(at - QPointF(side, side) / 2, QSizeF(side, side)),
                           is_goal);
        };
        if (!scene_.maze->goals.empty()) paint_end(scene_.maze->start, false);
        for (const Point goal : scene_.maze->goals) paint_end(goal, true);
    }

    void write(const QRectF& box, int alignment, double size, const QString& text) {
        painter_.setFont(display_font(qRound(size)));
        painter_.drawText(box, alignment | Qt::TextDontClip, text);
    }

    void paint_numbers(Point tile) {
        const Event* arrival = timeline_->arrival(tile);
        if (arrival == nullptr) return;
        const Recording& recording = timeline_->recording();
        const double side = camera_.tile;
        const QRectF box =
            camera_.rect(tile).adjusted(side * 0.13, side * 0.1, -side * 0.13, -side * 0.1);
        const auto named = [&](const char* letter, int number) {
            return (side >= 84 ? letter : "") + QString::number(number);
        };
        const int main = (has_h(recording) ? arrival->h : 0) +
                         (has_f(recording) || !has_h(recording) ? arrival->g : 0);
        const double shrink = main > 999 ? 0.7 : 1;
        painter_.setPen(palette_.ink);
        write(box, Qt::AlignCenter, side * 0.3 * shrink, QString::number(main));
        if (!has_f(recording)) return;
        const double small = std::min(side * 0.2, 8 + side * 0.06) * shrink;
        write(box, Qt::AlignLeft | Qt::AlignTop, small, named("G ", arrival->g));
        write(box, Qt::AlignRight | Qt::AlignBottom, small, named("H ", arrival->h));
    }

    void paint_current(const Event& event) {
        const bool about_wall =
            generating() && (event.kind == EventKind::carve || event.kind == EventKind::prune);
        QRectF place = camera_.rect(about_wall ? midpoint(event.at, event.from) : event.at);
        if (event.kind == EventKind::build) place |= camera_.rect(event.from);
        paint_current_sign(painter_, place, palette_);
    }

    void paint_rulers() {
        const int step = generating() ? 2 : 1;
        const double top = std::max(area_.top(), covered().top() - 19);
        const double left = std::max(area_.left(), covered().left() - 27);
        painter_.fillRect(QRectF(area_.left(), top, area_.width(), 16), palette_.paper);
        painter_.fillRect(QRectF(left, area_.top(), 24, area_.height()), palette_.paper);
        painter_.setPen(palette_.ink);
        for (int x = visible_.left() | (step - 1); x <= visible_.right(); x += step)
            write({middle({x, 0}).x(), top, 0, 16}, Qt::AlignCenter, 12, QString::number(x / step));
        for (int y = visible_.top() | (step - 1); y <= visible_.bottom(); y += step)
            write({left, middle({0, y}).y(), 24, 0}, Qt::AlignCenter, 12,
                  QString::number(y / step));
        painter_.fillRect(QRectF(area_.topLeft(), QPointF(left + 24, top + 16)), palette_.paper);
    }

    QPainter& painter_;
    QRectF area_;
    const LabScene& scene_;
    const LabCamera& camera_;
    const Timeline* timeline_;
    const LabPalette& palette_;
    QRect visible_;
};

}  // namespace

Point LabCamera::tile_at(QPointF position) const {
    const QPointF place = (position - origin) / tile;
    return {qFloor(place.x()), qFloor(place.y())};
}

void paint_lab(QPainter& painter, const QRectF& area, const LabScene& scene,
               const LabCamera& camera) {
    const PainterScope scope(painter);
    painter.setClipRect(area, Qt::IntersectClip);
    painter.setRenderHint(QPainter::Antialiasing, false);
    Picture(painter, area, scene, camera).paint();
}

}  // namespace ratrun
