#include "desktop/play/board.hpp"

#include <QtWidgets>

#include "desktop/play/motion.hpp"
#include "maze/random.hpp"
#include "paint/outline.hpp"
#include "paint/pens.hpp"
#include "paint/thumbnail.hpp"

namespace ratrun::desktop {
namespace {

// Sizes of a tile on screen, before scaling.
constexpr double smallest_whole = 18;
constexpr double when_following = 36;
constexpr double largest = 120;

constexpr int chunk_side = 8;

/// Where the grid's edge goes along one axis: centred if it fits, else following the hero.
int place_axis(double room, int tiles, int tile, double hero) {
    const double margin = scene_margin * tile;
    const double length = 1.0 * tiles * tile;
    if (length + 2 * margin <= room) return qRound((room - length) / 2);
    return qRound(std::clamp(room / 2 - hero * tile, room - length - margin, margin));
}

/// Chunk 0 begins one tile before the grid, to hold the frame.
int chunk_of(int tile) {
    return (tile + 1) / chunk_side;
}

}  // namespace

Board::Board(Shell& shell, const Moment& moment)
    : shell_(shell), moment_(moment), terrain_(shell.game().level().terrain()) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

Board::Camera Board::camera() const {
    const double scaling = devicePixelRatioF();
    const double fit = std::min(width() / (terrain_.width() + 2 * scene_margin),
                                height() / (terrain_.height() + 2 * scene_margin));
    const bool follows = fit < smallest_whole;
    const int tile =
        static_cast<int>((follows ? when_following : std::min(fit, largest)) * scaling);
    return {tile,
            {place_axis(width() * scaling, terrain_.width(), tile, moment_.hero().x()),
             place_axis(height() * scaling, terrain_.height(), tile, moment_.hero().y())},
            follows};
}

Point Board::tile_at(QPointF position) const {
    const Camera view = camera();
    const QPointF tile = (position * devicePixelRatioF() - view.origin) / view.tile;
    return {qFloor(tile.x()), qFloor(tile.y())};
}

QPointF Board::position_of(QPointF tile) const {
    const Camera view = camera();
    return (tile * view.tile + view.origin) / devicePixelRatioF();
}

void Board::paintEvent(QPaintEvent* /*event*/) {
    const Camera view = camera();
    const Point first = tile_at({0, 0});
    const Point last = tile_at(QPointF(width(), height()));
    const QRect visible = QRect(QPoint(first.x, first.y), QPoint(last.x, last.y)) &
                          bounds(terrain_).adjusted(-1, -1, 1, 1);
    QPainter painter(this);
    {
        const PainterScope scope(painter);
        painter.scale(1 / devicePixelRatioF(), 1 / devicePixelRatioF());
        painter.translate(view.origin);
        paint_chunks(painter, view, visible);
        painter.scale(view.tile, view.tile);
        painter.setRenderHint(QPainter::Antialiasing);
        if (shell_.settings().trail) paint_trail(painter, visible & bounds(terrain_));
        paint_hint(painter, shell_.game().hint().points, shell_.theme());
        paint_cast(painter, shell_.game().level(), moment_, shell_.theme());
        if (moment_.to.status == Status::won) paint_confetti(painter);
    }
    if (view.follows) paint_minimap(painter, visible);
}

void Board::paint_chunks(QPainter& painter, const Camera& view, QRect visible) {
    const QRect wanted(QPoint(chunk_of(visible.left()), chunk_of(visible.top())),
                       QPoint(chunk_of(visible.right()), chunk_of(visible.bottom())));
    if (std::exchange(chunk_tile_, view.tile) != view.tile) chunks_.clear();
    const QRect nearby = wanted.adjusted(-1, -1, 1, 1);
    std::erase_if(chunks_, [&](const auto& chunk) {
        return !nearby.contains(chunk.first.first, chunk.first.second);
    });
    // One chunk a frame is painted ahead, so that a whole new row never holds a frame up.
    bool may_work_ahead = view.follows;
    for (int y = nearby.top(); y <= nearby.bottom(); ++y) {
        for (int x = nearby.left(); x <= nearby.right(); ++x) {
            const QRect tiles(x * chunk_side - 1, y * chunk_side - 1, chunk_side, chunk_side);
            if (!tiles.intersects(bounds(terrain_).adjusted(-1, -1, 1, 1))) continue;
            QImage& chunk = chunks_[{x, y}];
            if (chunk.isNull() && (wanted.contains(x, y) || std::exchange(may_work_ahead, false))) {
                chunk = QImage(tiles.size() * view.tile, QImage::Format_ARGB32_Premultiplied);
                chunk.fill(Qt::transparent);
                QPainter onto(&chunk);
                onto.scale(view.tile, view.tile);
                onto.translate(-tiles.topLeft());
                paint_terrain(onto, terrain_, tiles, shell_.theme());
            }
            if (wanted.contains(x, y)) painter.drawImage(tiles.topLeft() * view.tile, chunk);
        }
    }
}

void Board::paint_trail(QPainter& painter, QRect visible) const {
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(shell_.theme().wall_line, 0.3));
    for (int y = visible.top(); y <= visible.bottom(); ++y) {
        for (int x = visible.left(); x <= visible.right(); ++x) {
            const auto turn = shell_.game().attempt().first_visit({x, y});
            if (!turn || *turn >= moment_.to.turn) continue;
            const QPointF paw = centre({x, y}) + QPointF(*turn % 2 == 0 ? -0.07 : 0.07, 0);
            painter.drawEllipse(paw, 0.085, 0.07);
            for (const int toe : {-1, 0, 1})
                painter.drawEllipse(paw + QPointF(0.095 * toe, toe == 0 ? -0.15 : -0.11), 0.037,
                                    0.043);
        }
    }
}

void Board::paint_confetti(QPainter& painter) const {
    const double age = moment_.ending / Motion::ending_seconds;
    if (age <= 0 || age >= 1) return;
    const std::array<QColor, 5> colours{shell_.theme().accent, shell_.theme().route, QRgb{0xE5484D},
                                        QRgb{0x7FA6DD}, Qt::white};
    Random random(1);
    painter.setOpacity(std::min(1.0, 4 * (1 - age)));
    for (int i = 0; i < 48; ++i) {
        const double angle = qDegreesToRadians(1.0 * random.below(360));
        const double reach = (1 + random.below(300) / 100.0) * (1 - std::pow(1 - age, 3));
        const QPointF at =
            moment_.hero() +
            QPointF(std::cos(angle) * reach, std::sin(angle) * reach + 1.6 * age * age - 0.4);
        paint_shape(painter, star_shape(at, 0.1 + random.below(12) / 100.0),
                    colours[i % colours.size()], round_pen(shell_.theme().ink, 0.02));
    }
}

void Board::paint_minimap(QPainter& painter, QRect visible) {
    const Theme& theme = shell_.theme();
    const double side = std::min(170.0, height() * 0.36);
    QRectF frame({}, QSizeF(terrain_.width(), terrain_.height())
                         .scaled(side * 1.3, side, Qt::KeepAspectRatio)
                         .expandedTo({24, 24}));
    frame.moveTopRight(QPointF(width() - 14, 14));
    if (frame.adjusted(-50, -50, 50, 50).contains(position_of(moment_.hero()))) frame.moveLeft(14);
    const QSize pixels = (frame.size() * devicePixelRatioF()).toSize();
    if (minimap_.size() != pixels) {
        minimap_ = thumbnail(terrain_, 1024, theme.floor, theme.wall_side)
                       .scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(round_pen(theme.ink, 3));
    painter.setBrush(theme.panel);
    painter.drawRoundedRect(frame.adjusted(-7, -7, 7, 7), 10, 10);
    painter.drawImage(frame, minimap_);
    const QTransform to_map = QTransform::fromScale(frame.width() / terrain_.width(),
                                                    frame.height() / terrain_.height()) *
                              QTransform::fromTranslate(frame.x(), frame.y());
    painter.setPen(round_pen(theme.ink, 1.5));
    painter.setBrush(faded(Qt::white, 0.35));
    painter.drawRect(to_map.mapRect(QRectF(visible & bounds(terrain_))));
    const auto pin = [&](Sprite sprite, QPointF tile) {
        theme.draw(painter, sprite, QRectF(to_map.map(tile) - QPointF(11, 13), QSizeF(22, 22)));
    };
    const std::vector<Point>& goals = shell_.game().level().maze.goals;
    for (std::size_t i = 0; i < std::min<std::size_t>(goals.size(), 64); ++i) {
        if (goal_remains(shell_.game().level(), moment_.to, i)) pin(Sprite::goal, centre(goals[i]));
    }
    pin(Sprite::hero, moment_.hero());
}

}  // namespace ratrun::desktop
