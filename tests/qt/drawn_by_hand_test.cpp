// Known mazes in a wavering line, each with one thing that real photographs have.
#include "open/open_picture.hpp"
#include "qt/pictures.hpp"
#include "support/app.hpp"
#include "support/camera.hpp"

namespace ratrun {
namespace {

class Sketch {
public:
    Sketch(unsigned seed, std::string_view trait)
        : camera_(seed),
          trait_(trait),
          maze_(generate({.width = 8, .height = 6, .seed = seed, .algorithm = "backtracker"})) {
        maze_.start = {1, 0};
        maze_.goals = {{15, 12}};
        for (const Point door : {maze_.start, maze_.goals[0]}) maze_.grid.set_wall(door, false);
        for (const Route route = solve(maze_).value(); const Point place : route.points)
            truth << at(place);
    }

    QImage picture() {
        QImage page(900, 720, QImage::Format_RGB32);
        page.fill(trait_ == "hedges"       ? 0xD8CCA8
                  : trait_ == "tape"       ? 0x504A44
                  : trait_ == "green page" ? 0x9CDC96
                                           : 0xF6F4EE);
        QPainter painter(&page);
        painter.setRenderHint(QPainter::Antialiasing);
        draw_paper(painter);
        if (trait_ == "shadows") draw_walls(painter, {QColor(0xC4C2BC), 16}, {9, 9});
        draw_walls(painter, wall_pen(), {});
        draw_signs(painter);
        draw_surroundings(painter);
        painter.end();
        return Camera::compressed(camera_.shaded(Camera::blurred(page, 1.6)));
    }

    static constexpr double tile = 40;
    QPolygonF truth;

private:
    [[nodiscard]] QPointF at(Point place) const {
        const double curl = trait_ == "curl" ? 0.3 * (place.x - 5) * (place.x - 5) : 0;
        return {
            130 + tile * place.x + 7 * std::sin(0.9 * place.y + 0.7 * place.x * place.x),
            110 + tile * place.y + 7 * std::sin(1.3 * place.x + 0.5 * place.y * place.y) + curl};
    }

    [[nodiscard]] QPen wall_pen() const {
        if (trait_ == "pencil") return {QColor(0x9A9A9A), 2.5};
        if (trait_ == "hedges") return {QColor(0x2C4A22), 52};
        if (trait_ == "tape") return {QColor(0xF0F0F0), 12};
        return trait_ == "shadows" ? QPen(QColor(0x70502C), 10) : QPen(QColor(0x202838), 4);
    }

    void draw_paper(QPainter& painter) const {
        painter.setPen(QPen(QColor(0xB8CCE0), 1.5));
        for (int line = 14; line < 900; line += 27) {
            if (trait_ == "ruled" || trait_ == "squared") painter.drawLine(0, line, 900, line);
            if (trait_ == "squared") painter.drawLine(line, 0, line, 720);
        }
    }

    void draw_walls(QPainter& painter, QPen pen, QPointF shift) const {
        pen.setCapStyle(Qt::RoundCap);
        painter.setPen(pen);
        Box{0, 0, maze_.grid.width(), maze_.grid.height()}.for_each([&](Point place) {
            const Point way = place.x % 2 == 1 ? Point{1, 0} : Point{0, 1};
            if (maze_.grid.is_wall(place) && (place.x + place.y) % 2 == 1)
                painter.drawLine(at(place - way) + shift, at(place + way) + shift);
        });
    }

    void draw_signs(QPainter& painter) const {
        QFont font;
        font.setPixelSize(30);
        painter.setFont(font);
        for (const bool is_start : {true, false}) {
            const QPointF middle =
                is_start ? truth.front() - QPointF(0, 42) : truth.back() + QPointF(0, 42);
            const QRectF box(middle - QPointF(24, 24), QSizeF(48, 48));
            const QPointF tip = middle + QPointF(0, 22);
            if (trait_ == "words")
                painter.drawText(box.adjusted(-50, 0, 50, 0), Qt::AlignCenter,
                                 is_start ? "START" : "END");
            if (trait_ == "arrows")
                painter.drawLines({{tip, tip - QPointF(0, 44)},
                                   {tip, tip - QPointF(11, 14)},
                                   QLineF(tip, tip - QPointF(-11, 14))});
            if (trait_ == "figures") {
                painter.setBrush(QColor(is_start ? 0xF0A030 : 0x4080E0));
                painter.drawEllipse(box);
                for (const int eye : {-9, 9}) painter.drawEllipse(middle + QPointF(eye, -5), 2, 2);
            }
            Box{0, 0, 4, 4}.for_each([&](Point square) {
                if (trait_ == "chequered" && !is_start && (square.x + square.y) % 2 == 0)
                    painter.fillRect(QRectF(truth.back() + QPointF(square.x - 2, square.y - 5) * 11,
                                            QSizeF(11, 11)),
                                     Qt::black);
            });
        }
        painter.setPen(QPen(QColor(0xE03030), 4));
        if (trait_ == "half a route") painter.drawPolyline(truth.mid(1, truth.size() / 2));
    }

    void draw_surroundings(QPainter& painter) const {
        painter.setPen(Qt::NoPen);
        if (trait_ == "glare") {
            QRadialGradient glare({480, 330}, 170);
            glare.setStops({{0, QColor(255, 255, 255, 150)}, {1, QColor(255, 255, 255, 0)}});
            painter.fillRect(0, 0, 900, 720, glare);
        }
        if (trait_ == "finger and table") {
            painter.setBrush(QColor(0x4A3020));
            painter.drawPolygon(QPolygonF{{0, 0}, {70, 0}, {35, 720}, {0, 720}});
            painter.setBrush(QColor(0xC88C6C));
            painter.drawRoundedRect(800, 300, 200, 80, 40, 40);
        }
        for (int line = -720; trait_ == "moiré" && line < 900; line += 5) {
            painter.setPen(
                QPen(QColor(0, 0, 40, 24 + static_cast<int>(22 * std::sin(line / 9.0))), 2));
            painter.drawLine(line, 0, line + 500, 720);
        }
    }

    Camera camera_;
    std::string_view trait_;
    Maze maze_;
};

using DrawnByHand = InScratchFolder;

TEST_F(DrawnByHand, EachTraitIsSolvedAndNoneWrongly) {
    const std::vector<std::string_view> traits{
        "ruled",   "squared",      "pencil",           "glare",    "shadows", "hedges",
        "tape",    "moiré",        "finger and table", "curl",     "arrows",  "words",
        "figures", "half a route", "green page",       "chequered"};
    for (unsigned seed = 0; seed < (RATRUN_SANITIZED ? 2 : traits.size()); ++seed) {
        Sketch sketch(seed, traits[seed]);
        const Bitmap image = bitmap_of(sketch.picture());
        const auto pixel = [](QPointF place) { return Spot{place.x(), place.y()}.pixel(); };
        for (const bool is_given : {true, false}) {
            SCOPED_TRACE(std::string(traits[seed]) + (is_given ? ", with its ends" : ", unaided"));
            ReadOptions options;
            if (is_given) options = {pixel(sketch.truth.front()), pixel(sketch.truth.back())};
            QPolygonF found;
            EXPECT_EQ(
                error_of([&] {
                    for (const Route route = open_picture(image, options, {.counts_pixels = true})
                                                 .second.tracing.value()
                                                 .route();
                         const Point p : route.points)
                        found << QPointF(p.x, p.y);
                }),
                "no error");
            EXPECT_LT(farthest(sketch.truth, found), 1.3 * Sketch::tile);
            EXPECT_LT(farthest(found, sketch.truth), 1.3 * Sketch::tile);
        }
    }
}

}  // namespace
}  // namespace ratrun
