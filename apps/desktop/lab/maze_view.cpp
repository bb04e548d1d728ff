#include "desktop/lab/maze_view.hpp"

#include <QtWidgets>
#include <algorithm>
#include <cmath>

#include "files/language.hpp"
#include "lab/commentary.hpp"
#include "paint/canvas.hpp"
#include "paint/lab/palette.hpp"
#include "paint/pens.hpp"

namespace ratrun::desktop {
namespace {

constexpr double caption_height = 32;
constexpr double largest_tile = 150;

}  // namespace

MazeView::MazeView(Outlook& outlook) : outlook_(outlook) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(180, 180);
    setMouseTracking(true);
}

void MazeView::show_scene(const LabScene& scene, const QString& caption) {
    scene_ = scene;
    caption_ = caption;
    update();
}

QRectF MazeView::maze_area() const {
    return QRectF(rect()).adjusted(6, caption_height, -6, -lab_legend_height(width(), scene_) - 4);
}

double MazeView::whole_tile() const {
    const QSizeF room = (maze_area().size() - QSizeF(60, 30)).expandedTo({20, 20});
    return std::min({room.width() / scene_.maze->grid.width(),
                     room.height() / scene_.maze->grid.height(), largest_tile});
}

LabCamera MazeView::camera() const {
    double tile = whole_tile() * outlook_.zoom;
    if (tile > 6) tile = std::floor(tile);
    const QPointF middle =
        QPointF(scene_.maze->grid.width(), scene_.maze->grid.height()) / 2 + outlook_.offset;
    return {(maze_area().center() + QPointF(0, 8) - middle * tile).toPoint(), tile};
}

void MazeView::zoom(double factor, std::optional<QPointF> fixed) {
    if (scene_.maze == nullptr) return;
    const LabCamera before = camera();
    const QPointF point = fixed.value_or(maze_area().center());
    outlook_.zoom =
        std::clamp(outlook_.zoom * factor, 1.0, std::max(1.0, largest_tile / whole_tile()));
    const LabCamera after = camera();
    pan(point - after.origin - (point - before.origin) / before.tile * after.tile);
}

void MazeView::pan(QPointF pixels) {
    if (scene_.maze == nullptr) return;
    const QPointF moved = outlook_.offset - pixels / camera().tile;
    const QPointF reach = QPointF(scene_.maze->grid.width(), scene_.maze->grid.height()) / 2 *
                          (outlook_.zoom > 1 ? 1 : 0);
    outlook_.offset = {std::clamp(moved.x(), -reach.x(), reach.x()),
                       std::clamp(moved.y(), -reach.y(), reach.y())};
    parentWidget()->update();
}

void MazeView::set_cursor(std::optional<Point> tile) {
    cursor_ = tile;
    if (tile && scene_.maze != nullptr && !maze_area().contains(camera().rect(*tile)))
        pan(maze_area().center() - camera().rect(*tile).center());
    update();
}

void MazeView::paint(QPainter& painter) const {
    const LabPalette& palette = LabPalette::of(scene_.dark);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette.paper);
    painter.drawRoundedRect(rect(), 14, 14);
    if (scene_.maze != nullptr) {
        paint_lab(painter, maze_area(), scene_, camera());
        // SVG cannot clip, so what reaches past the maze's area is covered instead.
        painter.fillRect(QRectF(14, 0, width() - 28, caption_height), palette.paper);
        painter.fillRect(QRectF(QPointF(14, maze_area().bottom()), QPointF(width() - 14, height())),
                         palette.paper);
        paint_lab_legend(painter, rect(), scene_);
    }
    painter.setPen(palette.ink);
    paint_line(painter, QRectF(14, 2, width() - 28, caption_height - 2), caption_, 16,
               Qt::AlignLeft);
}

void MazeView::paint_details(QPainter& painter) const {
    const Point tile = camera().tile_at(*pointer_);
    if (!scene_.maze->grid.contains(tile) || !maze_area().contains(*pointer_)) return;
    const QString text =
        qt(scene_.timeline != nullptr ? translated(details(*scene_.timeline, tile)) : spell(tile));
    const LabPalette& palette = LabPalette::of(scene_.dark);
    painter.setFont(display_font(14));
    QRectF box(*pointer_ + QPointF(12, -34),
               QSizeF(painter.fontMetrics().horizontalAdvance(text) + 18, 26));
    box.moveRight(std::min<double>(box.right(), width() - 4));
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette.ink);
    painter.drawRoundedRect(box, 8, 8);
    painter.setPen(palette.paper);
    painter.drawText(box, Qt::AlignCenter, text);
}

void MazeView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paint(painter);
    if (scene_.maze == nullptr) return;
    if (cursor_) paint_current_sign(painter, camera().rect(*cursor_), LabPalette::of(scene_.dark));
    if (pointer_) paint_details(painter);
}

void MazeView::wheelEvent(QWheelEvent* event) {
    zoom(std::pow(1.25, event->angleDelta().y() / 120.0), event->position());
}

void MazeView::mousePressEvent(QMouseEvent* event) {
    parentWidget()->setFocus();
    pointer_ = event->position();
    if (on_drag && scene_.maze != nullptr && event->button() == Qt::LeftButton)
        on_drag(camera().tile_at(*pointer_), true);
}

void MazeView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF before = std::exchange(pointer_, event->position()).value_or(event->position());
    if (on_drag && scene_.maze != nullptr && event->buttons() == Qt::LeftButton) {
        on_drag(camera().tile_at(*pointer_), false);
    } else if (event->buttons() != Qt::NoButton) {
        pan(*pointer_ - before);
    }
    update();
}

void MazeView::leaveEvent(QEvent* /*event*/) {
    pointer_.reset();
    update();
}

}  // namespace ratrun::desktop
