#pragma once

#include <QColor>
#include <QLine>
#include <QPainter>

#include "ratrun/maze.hpp"

namespace ratrun {

/// A maze in plain lines or blocks. Both are drawn with tile centres one unit apart and tile 0,0
/// centred on 0.5,0.5, as everywhere, so a cell between thin walls is two units wide.
struct PlainLook {
    bool thin = true;
    double wall_width = 0.25;  ///< Of thin walls, in tiles.
    QColor wall = Qt::black;
    QColor floor = Qt::white;
    QColor route = QColor(0x2F6FED);
};

/// The straight stretches of thin wall, from post to post. Wall that faces no floor is left out,
/// which gives a shaped maze its outline.
std::vector<QLine> wall_runs(const Grid& grid);

void paint_plain_walls(QPainter& painter, const Grid& grid, const PlainLook& look);

/// `room` is the width of a passage.
void paint_plain_route(QPainter& painter, const Route& route, const QColor& colour, double room);

/// A green disc on the start and a red square on each goal.
void paint_plain_ends(QPainter& painter, const Maze& maze, double room);

}  // namespace ratrun
