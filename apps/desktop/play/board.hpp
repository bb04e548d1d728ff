#pragma once

#include <QWidget>
#include <map>

#include "desktop/shell.hpp"
#include "paint/scene.hpp"

namespace ratrun::desktop {

/// Shows the maze: whole if it fits, or else round the hero, with a minimap.
class Board : public QWidget {
public:
    Board(Shell& shell, const Moment& moment);

    [[nodiscard]] Point tile_at(QPointF position) const;
    [[nodiscard]] QPointF position_of(QPointF tile) const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// In device pixels, and whole ones, so that tiles meet exactly at any scaling.
    struct Camera {
        int tile;
        QPoint origin;
        bool follows;
    };

    [[nodiscard]] Camera camera() const;
    void paint_chunks(QPainter& painter, const Camera& view, QRect visible);
    void paint_trail(QPainter& painter, QRect visible) const;
    void paint_confetti(QPainter& painter) const;
    void paint_minimap(QPainter& painter, QRect visible);

    Shell& shell_;
    const Moment& moment_;
    Grid terrain_;
    /// The terrain in view, in squares of several tiles.
    std::map<std::pair<int, int>, QImage> chunks_;
    int chunk_tile_ = 0;
    QImage minimap_;
};

}  // namespace ratrun::desktop
