#pragma once

#include <QWidget>
#include <functional>
#include <optional>

#include "paint/lab/lab_picture.hpp"

namespace ratrun::desktop {

/// Shows a scene under a caption, with zoom, pan, a legend and details on hover.
class MazeView : public QWidget {
public:
    /// How far it is zoomed in from the whole maze, and the offset in tiles from its middle.
    struct Outlook {
        double zoom = 1;
        QPointF offset;
    };

    /// Views that share an outlook move together.
    explicit MazeView(Outlook& outlook);

    void show_scene(const LabScene& scene, const QString& caption);
    void paint(QPainter& painter) const;
    void zoom(double factor, std::optional<QPointF> fixed = {});
    void pan(QPointF pixels);
    /// Marks a tile for the keyboard, and keeps it in sight.
    void set_cursor(std::optional<Point> tile);
    [[nodiscard]] LabCamera camera() const;

    /// While set, dragging with the left button calls this and does not pan.
    std::function<void(Point tile, bool begins)> on_drag;

protected:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    [[nodiscard]] QRectF maze_area() const;
    [[nodiscard]] double whole_tile() const;
    void paint_details(QPainter& painter) const;

    Outlook& outlook_;
    LabScene scene_;
    QString caption_;
    std::optional<Point> cursor_;
    std::optional<QPointF> pointer_;
};

}  // namespace ratrun::desktop
